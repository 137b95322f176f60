#include "app/screens/players/player_button.h"

#include "app/data/deletions.h"
#include "app/data/store_keeper.h"
#include "app/game/progress/looks.h"
#include "app/ui/button.h"
#include "resources/art/baked_picture.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/mnemonic.h"

#include <QActionGroup>
#include <QMenu>

namespace serpentine {

namespace {

/// Shows a face at the end of each row that names a player.
class PlayerMenu : public QMenu {
public:
    PlayerMenu(const Roster& roster, QWidget* parent) : QMenu(parent), roster_(roster) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        QMenu::paintEvent(event);
        QPainter painter(this);
        for (QAction* action : actions())
            if (const Player* player = roster_.find(action->data().toString())) {
                const QRectF row = actionGeometry(action);
                avatarOf (*player)(
                    painter, squareIn(row.adjusted(row.width() - row.height(), 0, 0, 0), 0.86),
                    Theme::of(palette()));
            }
    }

private:
    const Roster& roster_;
};

} // namespace

PlayerButton::PlayerButton(Roster& roster, StoreKeeper& scores) : roster_(roster), scores_(scores) {
    setObjectName("player");
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setMenu(new PlayerMenu(roster, this));
    connect(menu(), &QMenu::aboutToShow, this, &PlayerButton::fillMenu);
    connect(&roster, &Roster::changed, this, &PlayerButton::showPlayer);
    showPlayer();
}

QSize PlayerButton::sizeHint() const {
    return {170, 50};
}

QSize PlayerButton::minimumSizeHint() const {
    return {touchTarget, touchTarget};
}

void PlayerButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette()).onDark();
    const ButtonState state = stateOf(*this);
    const QString& name = roster_.current().name;
    const qreal side = height();
    const QFont font = heavyFont(0.35 * side);
    QRectF pill = QRectF(rect()).adjusted(0.3 * side, 0.12 * side, 0, -0.15 * side);
    pill.setWidth(std::min(pill.width(), QFontMetricsF(font).horizontalAdvance(name) + 1.6 * side));

    QPainter painter(this);
    painter.translate(0, state.down ? 0.03 * side : 0);
    paintWell(painter, pill, side, theme);
    if (state.focused)
        paintFocusRing(painter, pill, pill.height() / 2, theme);
    drawLettering(painter, pill.adjusted(0.82 * side, 0, -0.6 * side, 0), name,
                  {font, state.hovered ? theme.gold : theme.text, Qt::transparent, Qt::AlignLeft});
    const QRectF disc = paintMedallion(painter, {0, 0, side, side}, tones::blue, theme);
    face_(painter, squareIn(disc, 1.08), theme);

    const UnitSquare square(painter,
                            squareIn(pill.adjusted(pill.width() - pill.height(), 0, 0, 0), 0.3));
    painter.setPen(roundPen(theme.gold, 0.55));
    painter.drawPolyline(QPolygonF{{-0.8, -0.3}, {0, 0.5}, {0.8, -0.3}});
}

void PlayerButton::showPlayer() {
    const QString& name = roster_.current().name;
    setText(withoutMnemonic(name));
    setAccessibleName(tr("Player: %1").arg(name));
    face_ = bakedPicture(avatarOf(roster_.current()));
    update();
}

void PlayerButton::fillMenu() {
    using enum PlayerDialog::Task;
    menu()->clear();
    delete menu()->findChild<QActionGroup*>();
    auto* people = new QActionGroup(menu());
    for (const Player& player : roster_.players()) {
        QAction* action = menu()->addAction(withoutMnemonic(player.name), this,
                                            [this, name = player.name] { roster_.choose(name); });
        action->setData(player.name);
        people->addAction(action)->setCheckable(true);
        action->setChecked(player.id == roster_.current().id);
    }
    menu()->addSeparator();
    menu()
        ->addAction(tr("Re&wards"), this, &PlayerButton::rewardsRequested)
        ->setObjectName("playersRewards");
    addTask("addPlayer", tr("&Add a Player…"), Add);
    // These would have to wait for the history's migration.
    if (scores_.upgradeShare())
        return;
    addTask("renamePlayer", tr("&Rename…"), Rename);
    addTask("mergePlayers", tr("&Merge…"), Merge)->setEnabled(roster_.players().size() > 1);
    addTask("removePlayer", tr("Remo&ve…"), Remove)->setEnabled(!roster_.isBlank());
    if (deletions::canUndo(roster_.folders(), UndoSeries::Players))
        addTask("undoPlayers", tr("&Undo the Last Merge or Removal…"), Undo);
}

QAction* PlayerButton::addTask(const char* name, const QString& text, PlayerDialog::Task task) {
    QAction* action = menu()->addAction(text, this, [this, task] {
        auto* dialog = new PlayerDialog(task, roster_, scores_, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &PlayerDialog::reported, this, &PlayerButton::reported);
        dialog->open();
    });
    action->setObjectName(name);
    return action;
}

} // namespace serpentine

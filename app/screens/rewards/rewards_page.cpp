#include "app/screens/rewards/rewards_page.h"

#include "app/data/players/roster.h"
#include "app/game/progress/looks.h"
#include "app/screens/rewards/booster_view.h"
#include "app/screens/rewards/goal_view.h"
#include "app/screens/rewards/look_tile.h"
#include "app/sound/sound_player.h"
#include "app/ui/arrow_focus.h"
#include "app/ui/pad_navigation.h"
#include "resources/speech/announce.h"

#include <QKeyEvent>
#include <QTabWidget>

namespace serpentine {

namespace {

/// Holds the looks of one kind, in the rows that show them all at their largest.
class LookShelf : public QWidget {
protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const QList<LookTile*> tiles = findChildren<LookTile*>();
        const int count = static_cast<int>(tiles.size());
        const QRect room = rect().adjusted(0, fontMetrics().height() / 4, 0, 0);
        // A tile's name takes about a fifth of its height.
        const auto pictureIn = [](QSize tile) {
            return std::min(tile.width(), tile.height() * 4 / 5);
        };
        QSize cell(0, 0);
        int columns = 1;
        for (int rows = 1; rows <= count; ++rows) {
            const int across = (count + rows - 1) / rows;
            const QSize most(room.width() / across, room.height() / rows);
            if (pictureIn(most) > pictureIn(cell)) {
                cell = most;
                columns = across;
            }
        }
        cell = cell.boundedTo(cell.transposed() * 1.25);

        const int rows = (count + columns - 1) / columns;
        for (int place = 0; place < count; ++place) {
            const int row = place / columns;
            const int inRow = std::min(columns, count - row * columns);
            const QPoint corner((2 * (place % columns) - inRow) * cell.width() / 2,
                                (2 * row - rows) * cell.height() / 2);
            tiles[place]->setGeometry(QRect(room.center() + QPoint(1, 1) + corner, cell) -
                                      (QMargins() + fontMetrics().height() / 5));
        }
    }
};

} // namespace

RewardsPage::RewardsPage(Roster& roster, SoundPlayer& sound, const QString& firstKind)
    : roster_(roster), sound_(sound), goal_(new GoalView(this)) {
    for (const gems::Booster booster : gems::journeyBoosters)
        boosters_ << new BoosterView(booster, this);

    auto* tabs = new QTabWidget(this);
    tabs_ = tabs;
    for (const Look::Kind& kind : lookKinds()) {
        auto* shelf = new LookShelf;
        for (const Look& look : allLooks())
            if (&look.kind() == &kind)
                tiles_ << new LookTile(look, shelf);
        tabs->addTab(shelf, Look::inWords(kind.title));
        if (firstKind == QLatin1StringView(kind.key))
            tabs->setCurrentWidget(shelf);
    }
    for (const LookTile* tile : std::as_const(tiles_))
        connect(tile, &LookTile::clicked, this, [this, tile] { choose(*tile); });

    setFocusProxy(tabs);
    if (hasUnseenLooks(roster.current()))
        roster.setChoices(havingSeenLooks(roster.current()));
    connect(&roster, &Roster::changed, this, &RewardsPage::refresh);
    refresh();
}

void RewardsPage::refresh() {
    const Player& player = roster_.current();
    const Tally tally = Tally::of(player);
    goal_->showGoal(nextLook(tally), tally);
    for (BoosterView* booster : std::as_const(boosters_))
        booster->showFor(player);
    for (LookTile* tile : std::as_const(tiles_))
        tile->showFor(tally, &wornBy(player, tile->look().kind()) == &tile->look());
}

void RewardsPage::choose(const LookTile& tile) {
    sound_.play(tile.isLocked() ? SoundEffect::Refuse : SoundEffect::Select);
    if (!tile.isLocked())
        return roster_.setChoices(wearing(tile.look()));
    goal_->showGoal(&tile.look(), Tally::of(roster_.current()));
    announce(*this, tile.accessibleDescription());
}

void RewardsPage::resizeEvent(QResizeEvent* /*event*/) {
    const int gap = fontMetrics().height() / 5;
    const int top = std::min(height() / 4, width() / 6);
    const int count = static_cast<int>(boosters_.size());
    const int pitch = qRound(0.55 * width() / count);
    const int firstBooster = width() - count * pitch;
    const auto place = [&](QWidget* card, int left, int span) {
        card->setGeometry(left + gap, 2 * gap, span - 2 * gap, top);
    };
    place(goal_, 0, firstBooster - gap);
    for (int index = 0; index < count; ++index)
        place(boosters_[index], firstBooster + index * pitch, pitch);
    tabs_->setGeometry(rect().adjusted(0, top + 5 * gap, 0, 0));
}

void RewardsPage::keyPressEvent(QKeyEvent* event) {
    if (focusWidget() && isArrowKey(event->key()))
        moveFocusFrom(*focusWidget(), event->key());
    else
        QWidget::keyPressEvent(event);
}

} // namespace serpentine

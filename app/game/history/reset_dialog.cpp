#include "app/game/history/reset_dialog.h"

#include "app/data/players/roster.h"
#include "app/game/progress/looks.h"
#include "app/ui/picture_box.h"
#include "resources/dialogs/steady_label.h"
#include "resources/files/words/prose.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

namespace serpentine {
namespace {

constexpr QSize termsSize(13, 1);
constexpr qsizetype mostFaces = 3;

QFrame* headedCard(const QString& title, QLabel* words) {
    auto* heading = new QLabel(title);
    heading->setProperty("role", "heading");
    auto* card = new QFrame;
    card->setProperty("role", "card");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 8, 14, 12);
    column->setSpacing(2);
    column->addWidget(heading);
    column->addWidget(words, 1);
    return card;
}

} // namespace

ResetDialog::ResetDialog(const Roster& roster, const std::optional<QString>& player, Counter count,
                         QWidget* parent)
    : QDialog(parent), roster_(roster), count_(std::move(count)), who_(new QComboBox),
      progress_(new QCheckBox(tr("Their stars and badges too"))),
      forGood_(new QCheckBox(tr("Delete for &good"))), goes_(new SteadyLabel(termsSize)),
      stays_(new SteadyLabel(termsSize)), undo_(new SteadyLabel({24, 1})) {
    setWindowTitle(tr("Reset"));
    //: The label of a list of players.
    who_->setAccessibleName(tr("Games of"));
    who_->addItem(tr("Everyone"));
    for (const Player& known : roster.players()) {
        who_->addItem(known.name);
        if (player && known.isCalled(*player))
            who_->setCurrentIndex(who_->count() - 1);
    }
    who_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const bool ticked : {false, true}) {
        undo_->makeRoomFor(deletions::inWords(deletions::finalityOf(ticked)));
        for (int index = 0; index < who_->count(); ++index) {
            const Terms terms = termsOf(playerAt(index), ticked);
            goes_->makeRoomFor(terms.goes.join(u'\n'));
            stays_->makeRoomFor(terms.stays.join(u'\n'));
        }
    }
    forGood_->setObjectName("forGood");
    undo_->setProperty("role", "quiet");
    auto* faces = new PictureBox(std::bind_front(&ResetDialog::paintFaces, this), {5, 2.6});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    reset_ = buttons->addButton(tr("&Reset"), QDialogButtonBox::AcceptRole);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 14, 8);
    column->setSpacing(6);
    for (const QWidgetList& pair :
         {QWidgetList{faces, who_},
          //: "Goes" heads what will be deleted, and "Stays" what will be kept.
          QWidgetList{headedCard(tr("Goes"), goes_), headedCard(tr("Stays"), stays_)},
          QWidgetList{progress_, forGood_}}) {
        auto* row = new QHBoxLayout;
        row->setSpacing(10);
        for (QWidget* widget : pair)
            row->addWidget(widget, 1);
        column->addLayout(row);
    }
    column->addWidget(undo_);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    connect(who_, &QComboBox::currentIndexChanged, this, &ResetDialog::review);
    connect(who_, &QComboBox::currentIndexChanged, faces, qOverload<>(&QWidget::update));
    for (QCheckBox* box : {progress_, forGood_})
        connect(box, &QCheckBox::toggled, this, &ResetDialog::review);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    review();
}

std::optional<QString> ResetDialog::playerAt(int index) const {
    return index > 0 ? std::optional(who_->itemText(index)) : std::nullopt;
}

GameFilter ResetDialog::filter() const {
    return {.player = playerAt(who_->currentIndex())};
}

bool ResetDialog::takesProgress() const {
    return progress_->isChecked();
}

deletions::Finality ResetDialog::finality() const {
    return deletions::finalityOf(forGood_->isChecked());
}

ResetDialog::Terms ResetDialog::termsOf(const std::optional<QString>& name,
                                        bool withProgress) const {
    const auto games = static_cast<int>(count_({.player = name}));
    int stars = 0;
    bool hasProgress = false;
    for (const Player& player : roster_.players()) {
        if (!player.isCalled(name.value_or(player.name)))
            continue;
        hasProgress = hasProgress || !player.marks.isEmpty();
        stars += player.totalStars();
    }
    Terms terms;
    if (games > 0)
        terms.goes << tr("%Ln game(s), with their replays, records and streaks.", nullptr, games);
    if (hasProgress)
        (withProgress ? terms.goes : terms.stays)
            << (stars > 0
                    ? tr("%Ln star(s), the boards that they open, and all badges.", nullptr, stars)
                    : tr("All badges."));
    terms.stays << tr("Names, unfinished games, My Boards and the settings.");
    if (name && roster_.players().size() > 1)
        terms.stays << tr("All that other players have.");
    terms.takesAnything = !terms.goes.isEmpty();
    if (!terms.takesAnything)
        terms.goes << tr("There are no games to delete.");
    return terms;
}

void ResetDialog::paintFaces(QPainter& painter, const QRectF& area, const Theme& theme) const {
    QList<Player> shown = roster_.players();
    if (const auto name = filter().player)
        shown.removeIf([&name](const Player& player) { return !player.isCalled(*name); });
    const qsizetype count = std::min(shown.size(), mostFaces);
    const qreal side = area.height();
    const qreal apart = (area.width() - side) / (mostFaces - 1);
    for (qsizetype index = count - 1; index >= 0; --index) {
        const qreal left = area.center().x() - side / 2 + apart * (index - (count - 1) / 2.0);
        avatarOf(shown[index])(painter, {left, area.top(), side, side}, theme);
    }
}

void ResetDialog::review() {
    const auto [goes, stays, takesAnything] = termsOf(filter().player, takesProgress());
    goes_->setText(goes.join(u'\n'));
    stays_->setText(stays.join(u'\n'));
    undo_->setText(deletions::inWords(finality()));
    setAccessibleDescription(
        Prose::paragraph({Prose::labelled(tr("Goes"), Prose::paragraph(goes)),
                          Prose::labelled(tr("Stays"), Prose::paragraph(stays)), undo_->text()}));
    reset_->setEnabled(takesAnything);
}

} // namespace serpentine

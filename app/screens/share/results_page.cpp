#include "app/screens/share/results_page.h"

#include "app/screens/share/parcel.h"
#include "app/screens/share/postcard_view.h"
#include "app/ui/button.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QLabel>

namespace serpentine {

ResultsPage::ResultsPage(const Recordings& games, const Catalogue& catalogue, Spoils spoils)
    : catalogue_(catalogue), spoils_(std::move(spoils)), view_(new PostcardView),
      verdict_(new QLabel(tr("Checking…"))),
      previous_(Button::round("previous", tr("Previous Game"), Symbol::Left)),
      next_(Button::round("next", tr("Next Game"), Symbol::Right)),
      beat_(new Button("beat", tr("Beat This"), tones::green, Symbol::Trophy)),
      watch_(new Button("watch", tr("Watch"), tones::slate, Symbol::Eye)) {
    verdict_->setObjectName("verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setAlignment(Qt::AlignCenter);
    verdict_->setWordWrap(true);
    verdict_->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(verdict_);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(previous_);
    buttons->addStretch();
    buttons->addWidget(beat_);
    buttons->addWidget(watch_);
    buttons->addStretch();
    buttons->addWidget(next_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_, 1);
    layout->addWidget(verdict_);
    layout->addLayout(buttons);
    for (Button* button : {previous_, next_, beat_, watch_})
        button->hide();

    const auto turn = [this](int by) {
        const int count = static_cast<int>(games_.size()) + (hasSummary() ? 1 : 0);
        shown_ = (shown_ + count + by) % count;
        showCard();
        announce(*this, accessibleDescription());
    };
    connect(previous_, &Button::clicked, this, std::bind_front(turn, -1));
    connect(next_, &Button::clicked, this, std::bind_front(turn, 1));
    connect(beat_, &Button::clicked, this,
            [this] { Q_EMIT beatRequested(games_[gameShown()].recording); });
    connect(watch_, &Button::clicked, this,
            [this] { Q_EMIT watchRequested(games_[gameShown()].recording); });
    job_.start(verifierOf(games, catalogue), [this, turn](PlayedGames played) {
        games_ = std::move(played);
        previous_->setVisible(games_.size() > 1);
        next_->setVisible(games_.size() > 1);
        turn(0);
        if (verdict_->hasFocus() && games_.front().isTrue())
            beat_->setFocus();
    });
}

// The player may have played the Daily meanwhile, and can then watch it.
void ResultsPage::showEvent(QShowEvent* /*event*/) {
    if (!games_.empty())
        showCard();
}

bool ResultsPage::hasSummary() const {
    return games_.size() > 1 && std::ranges::all_of(games_, &PlayedGame::isTrue);
}

void ResultsPage::showCard() {
    const PlayedGame& game = games_[gameShown()];
    const bool isSecret =
        game.isTrue() && catalogue_.modeOf(game.recording.setup).daily && spoils_(game.recording);
    std::optional<Parcel> parcel;
    if (game.isTrue())
        parcel = Parcel::of(showsSummary() ? games_ : PlayedGames{game}, catalogue_);
    view_->setCard(parcel ? std::optional(parcel->card) : std::nullopt);
    beat_->setVisible(game.isTrue());
    watch_->setVisible(game.isTrue() && !isSecret && !showsSummary());

    QStringList words;
    if (games_.size() > 1 && !showsSummary())
        words << tr("Game %L1 of %L2.").arg(gameShown() + 1).arg(games_.size());
    words << (game.isTrue() ? tr("Checked: this result is real.")
                            : tr("This result does not check out. The game does not end the way it "
                                 "says, or it needs a newer Serpentine."));
    if (isSecret)
        words << tr("You can watch it once you have played.");
    verdict_->setText(Prose::paragraph(words));
    setAccessibleDescription(Prose::paragraph((parcel ? parcel->lines : QStringList()) + words));
}

} // namespace serpentine

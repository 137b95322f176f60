#include "app/screens/home/modes_page.h"

#include "app/game/catalogue/unlocking.h"
#include "app/ui/button.h"
#include "app/ui/retire.h"
#include "resources/art/emblems.h"
#include "resources/art/shine.h"
#include "resources/files/time_words.h"
#include "resources/theme/mnemonic.h"

#include <QBoxLayout>
#include <QMenu>

#include <numeric>

namespace serpentine {

ModesPage::ModesPage(const GameInfo& game, const SummaryReader::Sources& sources,
                     const UnfinishedGames& unfinished)
    : game_(game), sources_(sources), unfinished_(unfinished),
      reader_(new SummaryReader(sources, *this)),
      continue_(new Button(game.id + "/continue", {}, tones::green, Symbol::Play)) {
    constexpr qsizetype columns = 3;
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    // The modes that do not fill a row come first, and are the wider for it.
    QHBoxLayout* row = nullptr;
    for (const ModeInfo& mode : game.modes) {
        const qsizetype left = game.modes.size() - cards_.size();
        const bool wouldBeAlone = game.modes.size() % columns == 1 && cards_.size() < 4;
        if (!row || (wouldBeAlone ? cards_.size() == 2 : left % columns == 0))
            page->addLayout(row = new QHBoxLayout, 1);
        auto* card = cards_.emplace_back(new ModeCard(mode));
        card->setObjectName(game.id + '/' + mode.id);
        connect(card, &ModeCard::clicked, this, [this, id = mode.id] { Q_EMIT modeChosen(id); });
        row->addWidget(card, 1);
    }
    page->addWidget(continue_, 0, Qt::AlignHCenter);
    connect(continue_, &Button::clicked, this, [this] {
        if (offered_.size() == 1)
            Q_EMIT continueChosen(GameMeta(offered_.first()));
    });
    setFocusProxy(cards_.first());
    connect(reader_, &SummaryReader::changed, this, &ModesPage::showProgress);
    offerUnfinished();
}

void ModesPage::showProgress() {
    for (qsizetype index = 0; index < cards_.size(); ++index)
        cards_[index]->setFigure(figureOf(game_.modes[index]));
    offerUnfinished();
}

ModeCard::Figure ModesPage::figureOf(const ModeInfo& mode) const {
    const PlayerSummary& summary = reader_->summary();
    const QString key = PlayerSummary::keyOf(game_.id, mode.id);
    if (mode.stars != ModeInfo::Stars::None) {
        const QList<BoardStanding> boards = standingsIn(mode, sources_.settings.roster().current());
        const int won = std::transform_reduce(boards.begin(), boards.end(), 0, std::plus(),
                                              std::mem_fn(&BoardStanding::stars));
        const qsizetype possible = Player::mostStars * boards.size();
        return {localNumber(won) + " / " + localNumber(possible),
                tr("%L1 of %L2 stars").arg(won).arg(possible), paintStar};
    }
    if (mode.progress) {
        const auto [done, all] = mode.progress(sources_.settings.roster().current());
        return {localNumber(done) + " / " + localNumber(all),
                //: The numbers count bots.
                tr("%L1 of %L2 beaten").arg(done).arg(all), paintPennant};
    }
    if (summary.todays.contains(key))
        return {tr("Done today"), tr("Done today"), paintTick};
    //: %1 is a score.
    if (summary.bests.contains(key))
        return {localNumber(summary.bests[key]), tr("Best %1").arg(localNumber(summary.bests[key])),
                paintTrophy};
    return {};
}

void ModesPage::offerUnfinished() {
    QList<GameMeta> games = unfinished_.list();
    games.removeIf([this](const GameMeta& meta) { return meta.game != game_.id; });
    continue_->setHidden(games.isEmpty());
    if (std::ranges::equal(games, std::exchange(offered_, games), {}, &GameMeta::id, &GameMeta::id))
        return;
    constexpr int longestTitle = 14; // In heights of a line.
    const auto titleOf = [this](const GameMeta& meta) {
        const ModeInfo mode = sources_.catalogue.mode(meta.game, meta.mode);
        QStringList parts{mode.title};
        if (mode.id == boardMode)
            parts = {withoutMnemonic(
                fontMetrics().elidedText(unfinished_.boardTitleOf(meta), Qt::ElideRight,
                                         longestTitle * fontMetrics().height()))};
        if (mode.daily && meta.startedAt.isValid())
            parts << TimeWords::exact(meta.startedAt);
        if (!meta.ranked)
            parts << tr("Just for fun");
        return parts.join(u" · ");
    };
    //: %1 is a mode or a board.
    continue_->setText(games.size() == 1 ? tr("Continue %1").arg(titleOf(games.first()))
                                         : tr("Continue…"));
    retire(continue_->menu());
    continue_->setMenu(games.size() > 1 ? new QMenu(continue_) : nullptr);
    if (QMenu* menu = continue_->menu())
        for (const GameMeta& meta : games)
            menu->addAction(titleOf(meta), this, [this, meta] { Q_EMIT continueChosen(meta); });
}

} // namespace serpentine

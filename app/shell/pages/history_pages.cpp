// The part of Screens for the history of games.

#include "app/data/players/present_names.h"
#include "app/game/view/backdrop.h"
#include "app/screens/scores/ranking/ranking_page.h"
#include "app/screens/scores/scores_page.h"
#include "app/shell/screens.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/replay_file.h"

namespace serpentine {

QWidget* Screens::pageFor(const route::Scores& /*route*/) {
    return titled(tr("Scores"), joined(new ScoresPage(historySources())));
}

QWidget* Screens::pageFor(const route::TopScores& route) {
    return titled(RankingPage::titleFor(route.table),
                  joined(new RankingPage(historySources(), route.table)));
}

HistorySources Screens::historySources() const {
    return {profile_.scores, profile_.roster, catalogue_, profile_.seeds};
}

QWidget* Screens::joined(HistoryPage* page) {
    const auto onGame = [this, page](auto signal, auto use) {
        connect(page, signal, this, [this, use](const GameRecord& game) {
            if (const auto recording = recordingFromText(game.recording))
                use(withNamesOf(game, *recording), game);
            else
                showWarning(*stack_.window(), tr("The replay of this game cannot be read."),
                            recording.error());
        });
    };
    onGame(&HistoryPage::watchRequested, std::bind_front(&ReplayController::watchStored, &replay_));
    onGame(&HistoryPage::beatRequested, [this](const Recording& recording, const GameRecord&) {
        play_.starter().beat(recording);
    });
    onGame(&HistoryPage::shareRequested,
           [this](const Recording& recording, const GameRecord&) { shareGames({recording}); });
    connect(page, &HistoryPage::rankingRequested, this,
            [this](const ScoreTable& table) { navigator_.go(route::TopScores{table}); });
    return page;
}

} // namespace serpentine

#include "app/screens/home/next_game.h"

#include <numeric>

namespace serpentine {
namespace {

constexpr int boardsOfANewcomer = 3;

struct Candidates {
    QList<NextGame> boards;
    QList<NextGame> dailies;
    QList<NextGame> untried;
    QList<NextGame> records;

    void consider(const GameInfo& game, const ModeInfo& mode, const Player& player,
                  const PlayerSummary& summary) {
        const QString key = PlayerSummary::keyOf(game.id, mode.id);
        if (mode.stars != ModeInfo::Stars::None) {
            if (const StarCount stars(mode, player); stars.next)
                boards.append({&game, mode,
                               player.stars(shippedId(stars.nextPath)) > 0
                                   ? NextGame::tr("There is a star left to win here")
                                   : mode.description,
                               stars.nextPath, *stars.next + 1});
        } else if (mode.daily) {
            dailies.append({&game, mode,
                            summary.streak.current > 0
                                ? NextGame::tr("Keep your streak of %n day(s) going", nullptr,
                                               summary.streak.current)
                                : mode.description});
        } else if (!mode.hasPicker() && !summary.games.contains(key)) {
            untried.append({&game, mode, mode.description});
        } else if (summary.bests.contains(key)) {
            records.append(
                {&game, mode,
                 NextGame::tr("Beat your best of %1").arg(localNumber(summary.bests[key]))});
        }
    }
};

} // namespace

NextGame NextGame::of(const QList<const GameInfo*>& games, const Player& player,
                      const PlayerSummary& summary) {
    Candidates found;
    for (const GameInfo* game : games)
        for (const ModeInfo& mode : game->modes)
            found.consider(*game, mode, player, summary);
    const qint64 played = std::accumulate(summary.games.begin(), summary.games.end(), qint64{0});
    const bool isNew =
        played < boardsOfANewcomer && player.marksIn("stars").size() < boardsOfANewcomer;
    if (isNew && !found.boards.isEmpty())
        return found.boards.first();
    if (summary.todays.isEmpty() ||
        found.boards.size() + found.untried.size() + found.records.size() == 0)
        return *std::ranges::max_element(found.dailies, {}, [&summary](const NextGame& daily) {
            return summary.games.value(PlayerSummary::keyOf(daily.game->id, daily.mode.id));
        });
    // The suggestion rotates with each game played, so that an unwanted one does not stay.
    const QList<NextGame> others = found.untried.isEmpty() ? found.records : found.untried;
    const QList<NextGame>& turn =
        others.isEmpty() || (played % 2 == 0 && !found.boards.isEmpty()) ? found.boards : others;
    return turn[played / 2 % turn.size()];
}

ModeInfo NextGame::look() const {
    QString name = game->title + " · " + mode.title;
    if (const auto opened =
            boardPath.isEmpty() ? std::nullopt : std::optional(openBoard(boardPath)))
        name = mode.title + ' ' + localNumber(boardNumber) + " · " +
               translatedBoardText(boardTitle((*opened)->board).toStdString());
    return {.title = tr("Play next: %1").arg(name),
            .description = reason,
            .picture = mode.picture,
            .scenery = mode.scenery};
}

} // namespace serpentine

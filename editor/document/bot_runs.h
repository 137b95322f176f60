#pragma once

#include "core/base/balance.h"
#include "editor/document/analysis.h"

#include <type_traits>

namespace serpentine {

/// Plays `play(seed)` for seeds 0 to `games` - 1 in parallel. The results are in the order of
/// the seeds, whatever the number of threads; there are none if the analysis was cancelled.
template <typename Play>
auto playSeeds(int games, const AnalysisContext& context, const Play& play) {
    using Game = std::invoke_result_t<Play, std::uint64_t>;
    std::vector<Game> results(static_cast<std::size_t>(games));
    const auto playOne = [&](int seed) {
        if (!context.cancelled())
            results[seed] = play(static_cast<std::uint64_t>(seed));
    };
    executor::parallelFor(games, playOne, context.threads);
    return context.cancelled() ? std::vector<Game>() : results;
}

/// The Efforts of these games. `needOf` gives the moves or steps of a game that was won.
template <typename Game, typename Need>
Efforts effortsOf(const std::vector<Game>& games, const Need& needOf) {
    std::vector<std::optional<int>> needs;
    needs.reserve(games.size());
    for (const Game& game : games)
        needs.push_back(game.won ? std::optional(static_cast<int>(std::invoke(needOf, game)))
                                 : std::nullopt);
    return Efforts(needs);
}

/// Rounded, but 0 and 100 are kept for never and always.
int percentOf(int wins, int games);

/// Sums up at least one game. `wins` is absent where there is nothing to win.
Report scoresReport(std::vector<std::int64_t> scores, std::optional<int> wins);

/// `scoresReport` for games of any type that has the members `score` and `won`.
template <typename Game>
Report botReport(const std::vector<Game>& games, bool hasGoal) {
    std::vector<std::int64_t> scores;
    int wins = 0;
    for (const Game& game : games) {
        scores.push_back(game.score);
        wins += game.won ? 1 : 0;
    }
    return scoresReport(std::move(scores), hasGoal ? std::optional(wins) : std::nullopt);
}

} // namespace serpentine

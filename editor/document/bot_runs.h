#pragma once

#include "core/base/balance.h"
#include "editor/document/analysis.h"

#include <algorithm>
#include <array>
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

/// Lowest first.
template <typename Game>
std::vector<std::int64_t> scoresOf(const std::vector<Game>& games) {
    std::vector<std::int64_t> scores(games.size());
    std::ranges::transform(games, scores.begin(), &Game::score);
    std::ranges::sort(scores);
    return scores;
}

/// Rounded, but 0 and 100 are kept for never and always.
int percentOf(int wins, int games);

/// How three bots fare on a board with a goal, when its limit is lifted. The verdict and Balance
/// both go by this, so they agree.
struct BotTrial {
    struct Bot {
        QString name;
        Efforts efforts;

        /// A limit of 0 is none.
        int winsWithin(int limit) const {
            return limit > 0 ? efforts.winsWithin(limit) : efforts.wins();
        }
    };

    Bot careless;
    Bot ordinary;
    Bot strong;
    /// Games are also lost to crashes, dead ends and clocks, so no limit makes it easier than this.
    Difficulty risk = Difficulty::Easy;

    std::array<Bot, 3> bots() const { return {careless, ordinary, strong}; }
    bool isWonWithin(int limit) const {
        return ordinary.winsWithin(limit) + strong.winsWithin(limit) > 0;
    }
    Difficulty difficultyWithin(int limit) const;
};

} // namespace serpentine

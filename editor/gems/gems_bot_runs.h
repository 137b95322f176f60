#pragma once

#include "core/gems/search/bot.h"
#include "editor/document/bot_runs.h"

namespace serpentine {

/// None if the analysis was cancelled.
inline std::vector<gems::BotGame> gamesBy(gems::Bot bot, const gems::Design& design, int count,
                                          const AnalysisContext& context) {
    // If the design has a seed, every game is identical unless the bot is random.
    return playSeeds(
        design.seed && bot != gems::Bot::Random ? 1 : count, context, [&](std::uint64_t seed) {
            return gems::gameBy(bot, oldestRulesFor(design), design, seed, context.cancelled);
        });
}

inline int movesOf(const gems::BotGame& game) {
    return static_cast<int>(game.moves.size());
}

/// How many games of the length of those in `quick` add up to about `moves` moves.
inline int strongGamesFor(int moves, const std::vector<gems::BotGame>& quick) {
    constexpr int fewest = 8;
    constexpr int most = 60;
    int played = 1;
    for (const gems::BotGame& game : quick)
        played += movesOf(game);
    return std::clamp(moves * static_cast<int>(quick.size()) / played, fewest, most);
}

} // namespace serpentine

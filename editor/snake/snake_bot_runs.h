#pragma once

#include "core/session/snake/bot_games.h"
#include "editor/document/bot_runs.h"

namespace serpentine {

/// In steps. Longer games would keep the designer waiting.
inline constexpr int longestBotGame = 6000;

/// Rivals think too, so they halve the number of games.
inline int gamesAmongRivals(const snake::Arena& arena, int games) {
    return arena.rivals > 0 ? games / 2 : games;
}

/// One life under the rules that a player gets.
snake::BotGame botGameOn(const snake::Arena& arena, snake::Strength strength, std::uint64_t seed,
                         int mostSteps, const AnalysisContext& context);

/// What one bot needs on the arena as it is.
Efforts effortsOn(const snake::Arena& arena, snake::Strength strength,
                  const AnalysisContext& context);

/// A race is played without its limit. Meaningless if the analysis was cancelled.
BotTrial trialOf(snake::Arena arena, const AnalysisContext& context);

} // namespace serpentine

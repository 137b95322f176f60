#pragma once

#include "core/gems/search/bot.h"
#include "editor/document/bot_runs.h"

namespace serpentine {

/// None if the analysis was cancelled.
std::vector<gems::BotGame> gamesBy(gems::Bot bot, const gems::Design& design, int count,
                                   const AnalysisContext& context);

/// The strong bot's games: the fewer, the longer those in `quick` were.
std::vector<gems::BotGame> strongGamesOn(const gems::Design& design,
                                         const std::vector<gems::BotGame>& quick,
                                         const AnalysisContext& context);

/// The board as a trial plays it, with all the moves that a bot is ever given.
gems::Design withMovesToSpare(gems::Design design);

/// Meaningless if the analysis was cancelled.
BotTrial trialOf(const gems::Design& design, const AnalysisContext& context);

} // namespace serpentine

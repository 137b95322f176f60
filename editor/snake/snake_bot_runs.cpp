#include "editor/snake/snake_bot_runs.h"

#include "core/session/snake/snake_setup.h"
#include "editor/snake/snake_kit.h"

namespace serpentine {

snake::BotGame botGameOn(const snake::Arena& arena, snake::Strength strength, std::uint64_t seed,
                         int mostSteps, const AnalysisContext& context) {
    return snake::botGame(
        rulesOfNewGame(snake::Mode::Board, arena), arena, seed,
        {.strength = strength, .mostSteps = mostSteps, .cancelled = context.cancelled});
}

Efforts effortsOn(const snake::Arena& arena, snake::Strength strength,
                  const AnalysisContext& context) {
    // The careless bot is the quickest, and its luck varies most.
    const int share = strength == snake::Strength::Easy ? 4 : 1;
    const int games =
        share * gamesAmongRivals(arena, std::clamp(30'000 / arena.tiles.size().area(), 4, 40));
    const auto play = [&](std::uint64_t seed) {
        return botGameOn(arena, strength, seed, longestBotGame, context);
    };
    return effortsOf(playSeeds(games, context, play), &snake::BotGame::steps);
}

BotTrial trialOf(snake::Arena arena, const AnalysisContext& context) {
    using enum snake::Strength;
    if (arena.isRace())
        arena.stepLimit = 0;
    BotTrial trial{{SnakeKit::tr("Careless bot"), effortsOn(arena, Easy, context)},
                   {SnakeKit::tr("Careful bot"), effortsOn(arena, Medium, context)},
                   {SnakeKit::tr("Cunning bot"), effortsOn(arena, Hard, context)}};
    // The careful bot hardly ever crashes, which no person can say.
    trial.risk = difficultyOfRisk(trial.careless.efforts);
    return trial;
}

} // namespace serpentine

#include "editor/gems/gems_bot_runs.h"

#include "editor/gems/gems_kit.h"

namespace serpentine {

std::vector<gems::BotGame> gamesBy(gems::Bot bot, const gems::Design& design, int count,
                                   const AnalysisContext& context) {
    // If the design has a seed, every game is identical unless the bot is random.
    return playSeeds(
        design.seed && bot != gems::Bot::Random ? 1 : count, context, [&](std::uint64_t seed) {
            return gems::gameBy(bot, oldestRulesFor(design), design, seed, context.cancelled);
        });
}

std::vector<gems::BotGame> strongGamesOn(const gems::Design& design,
                                         const std::vector<gems::BotGame>& quick,
                                         const AnalysisContext& context) {
    constexpr std::size_t movesInAll = 1200;
    constexpr int fewest = 8;
    constexpr int most = 60;
    std::size_t played = 1;
    for (const gems::BotGame& game : quick)
        played += game.moves.size();
    const auto games = static_cast<int>(movesInAll * quick.size() / played);
    return gamesBy(gems::Bot::Strong, design, std::clamp(games, fewest, most), context);
}

gems::Design withMovesToSpare(gems::Design design) {
    design.moveLimit = gems::botMovesWithoutLimit;
    return design;
}

BotTrial trialOf(const gems::Design& design, const AnalysisContext& context) {
    constexpr int games = 200;
    const gems::Design tried = withMovesToSpare(design);
    const auto botOf = [](const QString& name, const std::vector<gems::BotGame>& played) {
        return BotTrial::Bot{
            name, effortsOf(played, [](const gems::BotGame& game) { return game.moves.size(); })};
    };
    const auto quick = gamesBy(gems::Bot::Best, tried, games, context);
    BotTrial trial{botOf(GemsKit::tr("Random"), gamesBy(gems::Bot::Random, tried, games, context)),
                   botOf(GemsKit::tr("Beginner"), quick),
                   botOf(GemsKit::tr("Expert"), strongGamesOn(tried, quick, context))};
    trial.risk = difficultyOfRisk(trial.ordinary.efforts);
    return trial;
}

} // namespace serpentine

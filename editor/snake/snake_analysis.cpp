#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_setup.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "editor/document/bot_runs.h"
#include "editor/snake/snake_kit.h"

#include <algorithm>

namespace serpentine {
namespace {

/// A bot searches the arena at each step, so a larger arena gets fewer steps and games.
int stepsFor(Size size) {
    return std::clamp(20'000'000 / size.area(), 600, 6000);
}

int gamesFor(Size size) {
    return std::clamp(200'000 / size.area(), 6, 100);
}

/// The games use the arena's starts in turn, except with rivals, which need the other starts, or
/// with Mirror, where another start may have no free cell opposite.
std::vector<snake::BotGame> play(const snake::Arena& arena, snake::Strength strength,
                                 const AnalysisContext& context) {
    const snake::BotGameOptions options{.strength = strength,
                                        .mostSteps = stepsFor(arena.tiles.size()),
                                        .cancelled = context.cancelled};
    return playSeeds(gamesFor(arena.tiles.size()), context, [&](std::uint64_t seed) {
        snake::Arena fromNextStart = arena;
        if (arena.rivals == 0 && !arena.variants.has(snake::Variant::Mirror))
            std::swap(fromNextStart.starts.front(),
                      fromNextStart.starts[seed % arena.starts.size()]);
        return snake::botGame(rulesOfNewGame(snake::Mode::Board, arena), fromNextStart, seed,
                              options);
    });
}

/// Adds each game's death to the heat map, and returns the number of deaths.
int addDeaths(Grid<int>& deaths, const std::vector<snake::BotGame>& games) {
    int count = 0;
    for (const snake::BotGame& game : games)
        if (game.death) {
            ++deaths[*game.death];
            ++count;
        }
    return count;
}

QString wordsOn(const snake::Fairness& fairness) {
    if (fairness.doomed)
        return SnakeKit::tr("The starts are not fair: start %1 leaves no time to steer.")
            .arg(*fairness.doomed + 1);
    if (fairness.isFair())
        return SnakeKit::tr("The starts are fair: each has about as much ground near it.");
    const auto [worst, best] = std::ranges::minmax_element(fairness.ground);
    return SnakeKit::tr(
               "The starts are not fair: start %1 has only %L2% of the ground of start %3.")
        .arg(worst - fairness.ground.begin() + 1)
        .arg(fairness.percent())
        .arg(best - fairness.ground.begin() + 1);
}

} // namespace

void SnakeAnalysis::analyse(const AnyBoard& board, const AnalysisContext& context) const {
    const auto& arena = std::get<snake::Arena>(board);
    if (arena.starts.empty())
        return;
    // The careful bot shows what can be done. It is the careless one that finds the traps.
    const auto careful = play(arena, snake::Strength::Medium, context);
    const auto careless = play(arena, snake::Strength::Easy, context);
    if (context.cancelled())
        return;

    Report report = botReport(careful, arena.hasGoal());
    const auto unfinished = static_cast<int>(
        std::ranges::count_if(careful, [limit = arena.stepLimit](const snake::BotGame& game) {
            return !game.death && !game.won && (limit == 0 || game.steps < limit);
        }));
    if (unfinished > 0) {
        report.tone = Report::Tone::Neutral;
        report.detail += u' ' + tr("%n game(s) had to be cut short.", nullptr, unfinished);
    }
    Grid<int> deaths(arena.tiles.size());
    const int carelessDeaths = addDeaths(deaths, careless);
    report.detail += u' ' + tr("A careless bot crashes in %L1 of %n game(s).", nullptr,
                               gamesFor(arena.tiles.size()))
                                .arg(carelessDeaths);
    if (arena.starts.size() > 1 && arena.rivals == 0 && snake::isPlayable(arena))
        report.detail += u'\n' + wordsOn(snake::fairnessOf(arena));
    if (carelessDeaths + addDeaths(deaths, careful) > 0)
        report.deaths = std::move(deaths);
    context.publish(std::move(report));
}

} // namespace serpentine

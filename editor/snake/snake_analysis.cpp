#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "editor/document/verdicts.h"
#include "editor/snake/snake_bot_runs.h"
#include "editor/snake/snake_kit.h"
#include "resources/files/words/prose.h"

#include <algorithm>

namespace serpentine {
namespace {

/// A bot searches the arena at each step, so a larger arena gets fewer steps and games.
int stepsFor(Size size) {
    return std::clamp(20'000'000 / size.area(), 600, longestBotGame);
}

int gamesFor(const snake::Arena& arena) {
    return gamesAmongRivals(arena, std::clamp(200'000 / arena.tiles.size().area(), 6, 100));
}

/// The games use the arena's starts in turn, except with rivals, which need the other starts, or
/// with Mirror, where another start may have no free cell opposite.
std::vector<snake::BotGame> play(const snake::Arena& arena, snake::Strength strength,
                                 const AnalysisContext& context) {
    return playSeeds(gamesFor(arena), context, [&](std::uint64_t seed) {
        snake::Arena fromNextStart = arena;
        if (arena.rivals == 0 && !arena.variants.has(snake::Variant::Mirror))
            std::swap(fromNextStart.starts.front(),
                      fromNextStart.starts[seed % arena.starts.size()]);
        return botGameOn(fromNextStart, strength, seed, stepsFor(arena.tiles.size()), context);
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

Report verdictOn(const snake::Arena& arena, const AnalysisContext& context) {
    if (!arena.hasGoal())
        return Verdicts::freePlay();
    if (std::ranges::any_of(SnakeAnalysis().findings(arena), &Finding::rulesOutTheGoal))
        return Verdicts::impossible();
    if (!arena.isRace() && arena.stepLimit > longestBotGame)
        return Verdicts::unknown(SnakeKit::tr("The game is too long for the bots to play."));
    const BotTrial trial = trialOf(arena, context);
    return context.cancelled() ? Report{}
                               : Verdicts::on(trial, arena.isRace() ? arena.stepLimit : 0);
}

} // namespace

void SnakeAnalysis::analyse(const AnyBoard& board, const AnalysisContext& context) const {
    const auto& arena = std::get<snake::Arena>(board);
    if (arena.starts.empty())
        return;
    Report report = verdictOn(arena, context);
    if (context.cancelled())
        return;
    if (arena.hasGoal())
        context.publish(report);

    // The careful bot shows what can be done. It is the careless one that finds the traps.
    const auto careful = play(arena, snake::Strength::Medium, context);
    const auto careless = play(arena, snake::Strength::Easy, context);
    if (context.cancelled())
        return;

    report.scores = scoresOf(careful);
    Grid<int> deaths(arena.tiles.size());
    const int carelessDeaths = addDeaths(deaths, careless);
    QStringList figures{
        report.figures,
        tr("The careful bot usually scores %L1.").arg(report.scores[careful.size() / 2])};
    if (!arena.hasGoal())
        figures << tr("A careless bot crashes in %L1 of %n game(s).", nullptr, gamesFor(arena))
                       .arg(carelessDeaths);
    const auto unfinished = static_cast<int>(
        std::ranges::count_if(careful, [limit = arena.stepLimit](const snake::BotGame& game) {
            return !game.death && !game.won && (limit == 0 || game.steps < limit);
        }));
    if (unfinished > 0)
        figures << tr("%n game(s) had to be cut short.", nullptr, unfinished);
    report.figures = Prose::paragraph(figures);
    if (arena.starts.size() > 1 && arena.rivals == 0 && snake::isPlayable(arena))
        report.detail += u'\n' + wordsOn(snake::fairnessOf(arena));
    if (carelessDeaths + addDeaths(deaths, careful) > 0)
        report.deaths = std::move(deaths);
    context.publish(std::move(report));
}

} // namespace serpentine

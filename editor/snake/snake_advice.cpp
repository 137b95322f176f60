#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_setup.h"
#include "editor/document/balance_advice.h"
#include "editor/document/bot_runs.h"
#include "editor/snake/snake_kit.h"

namespace serpentine {
namespace {

using snake::Arena;
using snake::Strength;

/// Bots search the whole arena at each step, so a large one gets fewer games.
std::vector<snake::BotGame> trialOf(const Arena& arena, Strength strength,
                                    const AnalysisContext& context) {
    constexpr int mostSteps = 6000;
    const int games = std::clamp(30'000 / arena.tiles.size().area(), 4, 40);
    return playSeeds(games, context, [&](std::uint64_t seed) {
        return snake::botGame(
            oldestRulesFor(arena), arena, seed,
            {.strength = strength, .mostSteps = mostSteps, .cancelled = context.cancelled});
    });
}

using BotRows = std::array<BalanceAdvice::BotRow, 3>;

BotRows rowsFor(const Arena& arena, const AnalysisContext& context) {
    const auto rowOf = [&](const QString& name, Strength strength) {
        return BalanceAdvice::BotRow{
            name, effortsOf(trialOf(arena, strength, context), &snake::BotGame::steps)};
    };
    return {rowOf(SnakeKit::tr("Careless bot"), Strength::Easy),
            rowOf(SnakeKit::tr("Careful bot"), Strength::Medium),
            rowOf(SnakeKit::tr("Cunning bot"), Strength::Hard)};
}

Advice raceAdvice(Arena arena, const AnalysisContext& context) {
    const BotRows bots = rowsFor(arena, context);
    const auto& [careless, ordinary, best] = bots;
    if (context.cancelled())
        return {};
    Advice advice{SnakeKit::tr("The bots played on one life, with no limit.") + u' ' +
                      BalanceAdvice::legend(),
                  BalanceAdvice::tableOf(SnakeKit::tr("Moves needed"), bots),
                  {},
                  1};
    if (ordinary.efforts.wins() + best.efforts.wins() == 0)
        return {SnakeKit::tr("No bot met the goal, however many moves it had. Ask for less fruit, "
                             "or make more room."),
                advice.table};
    for (const Difficulty difficulty : BalanceAdvice::difficulties) {
        const auto [limit, marks] = allowanceFor(difficulty, ordinary.efforts, best.efforts);
        arena.stepLimit = limit;
        arena.marks = marks;
        advice.suggestions.push_back(
            {BalanceAdvice::nameOf(difficulty),
             SnakeKit::tr("A limit of %Ln move(s), with two stars in %L1 and three in %L2.",
                          nullptr, limit)
                     .arg(marks.two)
                     .arg(marks.three) +
                 u' ' + BalanceAdvice::winRates(limit, ordinary, best),
             arena});
    }
    return advice;
}

/// Advice for an arena that lasts until the steps run out. Bots play each difficulty separately.
Advice enduranceAdvice(Arena arena, const AnalysisContext& context) {
    constexpr int shortestWait = 150;
    const bool survives = arena.aim == snake::Aim::Survive;
    Arena meal = arena;
    meal.aim = snake::Aim::Fruit;
    meal.stepLimit = 0;
    const int stepsToEat =
        meal.hasGoal() ? effortsOf(trialOf(meal, Strength::Medium, context), &snake::BotGame::steps)
                             .enoughFor(90)
                       : 0;
    Advice advice{survives ? SnakeKit::tr("The longer the snake must last, the harder it is.")
                           : SnakeKit::tr("The stronger the rivals, the harder it is."),
                  {{SnakeKit::tr("Games won"), SnakeKit::tr("Careless bot"),
                    SnakeKit::tr("Careful bot"), SnakeKit::tr("Cunning bot")}},
                  {},
                  1};
    const QStringList rivals{SnakeKit::tr("Careless"), SnakeKit::tr("Careful"),
                             SnakeKit::tr("Cunning")};
    for (const Difficulty difficulty : BalanceAdvice::difficulties) {
        const auto level = static_cast<int>(difficulty);
        if (survives)
            arena.stepLimit = std::max(shortestWait, 3 * stepsToEat / 2) << level;
        else
            arena.rivalStrength = static_cast<Strength>(level);
        const BotRows bots = rowsFor(arena, context);
        if (context.cancelled())
            return {};
        QStringList row{BalanceAdvice::nameOf(difficulty)};
        for (const auto& [name, efforts] : bots)
            row << SnakeKit::tr("%L1%").arg(percentOf(efforts.wins(), efforts.games()));
        advice.table << row;
        const QString steps = SnakeKit::tr("The game lasts %Ln move(s).", nullptr, arena.stepLimit);
        advice.suggestions.push_back(
            {row.first(),
             survives ? steps
                      : steps + u' ' + SnakeKit::tr("The rivals are: %1.").arg(rivals[level]),
             arena});
    }
    return advice;
}

} // namespace

bool SnakeAnalysis::offers(Help help, const AnyBoard& board) const {
    return help == Help::Balance && std::get<Arena>(board).hasGoal();
}

Advice SnakeAnalysis::advise(const HelpRequest& /*request*/, const AnyBoard& board,
                             const AnalysisContext& context) const {
    constexpr int usualSteps = 300;
    Arena tried = std::get<Arena>(board);
    if (tried.isRace())
        tried.stepLimit = 0;
    else if (tried.stepLimit == 0)
        tried.stepLimit = usualSteps;
    if (auto obstacle = BalanceAdvice::obstacleIn(SnakeKit::kit(), board, tried))
        return *obstacle;
    return tried.isRace() ? raceAdvice(tried, context) : enduranceAdvice(tried, context);
}

} // namespace serpentine

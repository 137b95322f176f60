#include "editor/document/balance_advice.h"
#include "editor/document/verdicts.h"
#include "editor/snake/snake_bot_runs.h"
#include "editor/snake/snake_kit.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

using snake::Arena;
using snake::Strength;

Advice raceAdvice(const Arena& arena, const AnalysisContext& context) {
    const BotTrial trial = trialOf(arena, context);
    if (context.cancelled())
        return {};
    if (!trial.isWonWithin(0))
        return {SnakeKit::tr("No bot met the goal, however many moves it had. Ask for less fruit, "
                             "or make more room."),
                BalanceAdvice::tableOf(trial)};
    return BalanceAdvice::limitsFor(trial,
                                    SnakeKit::tr("The bots played on one life, with no limit."),
                                    [&arena](Allowance allowance) {
                                        Arena limited = arena;
                                        limited.stepLimit = allowance.limit;
                                        limited.marks = allowance.marks;
                                        return limited;
                                    });
}

/// The shortest game that leaves time to eat the fruit that the goal asks for.
int shortestGameOn(Arena arena, const AnalysisContext& context) {
    constexpr int shortestGame = 40;
    arena.aim = snake::Aim::Fruit;
    arena.stepLimit = 0;
    const int stepsToEat =
        arena.hasGoal() ? effortsOn(arena, Strength::Medium, context).enoughFor(90) : 0;
    return std::clamp(3 * stepsToEat / 2, shortestGame, longestBotGame);
}

/// Makes the game longer or shorter until it has this level. Returns false if no length gives it.
bool fitLength(Arena& arena, Difficulty wanted, int shortest, const AnalysisContext& context) {
    constexpr int mostTries = 8;
    int tooEasy = 0;
    int tooHard = 0;
    for (int tries = 0; tries < mostTries && !context.cancelled(); ++tries) {
        arena.stepLimit = std::clamp(arena.stepLimit, shortest, longestBotGame);
        if (arena.stepLimit == tooEasy || arena.stepLimit == tooHard)
            break;
        const Difficulty found = difficultyOfRisk(effortsOn(arena, Strength::Easy, context));
        if (found == wanted)
            return true;
        (found < wanted ? tooEasy : tooHard) = arena.stepLimit;
        arena.stepLimit = tooHard == 0 ? 2 * tooEasy : (tooEasy + tooHard) / 2;
    }
    return false;
}

/// Advice for an arena that lasts until the steps run out. Bots play each difficulty separately.
Advice enduranceAdvice(const Arena& drawn, const AnalysisContext& context) {
    constexpr int easyWait = 100;
    const bool survives = drawn.aim == snake::Aim::Survive;
    const int shortest = shortestGameOn(drawn, context);
    Advice advice{survives ? SnakeKit::tr("The longer the snake must last, the harder it is.")
                           : SnakeKit::tr("The stronger the rivals, the harder it is."),
                  {{SnakeKit::tr("Games won"), SnakeKit::tr("Careless bot"),
                    SnakeKit::tr("Careful bot"), SnakeKit::tr("Cunning bot")}}};
    const QStringList rivals{SnakeKit::tr("Careless"), SnakeKit::tr("Careful"),
                             SnakeKit::tr("Cunning")};
    for (const Difficulty difficulty : BalanceAdvice::difficulties) {
        const auto level = static_cast<int>(difficulty);
        Arena arena = drawn;
        if (survives)
            arena.stepLimit = easyWait << level;
        else
            arena.rivalStrength = static_cast<Strength>(level);
        if (!fitLength(arena, difficulty, shortest, context))
            continue;
        const BotTrial trial = trialOf(arena, context);
        if (context.cancelled())
            return {};
        if (!trial.isWonWithin(0))
            continue;
        QStringList row{Verdicts::nameOf(difficulty)};
        for (const auto& [name, efforts] : trial.bots())
            row << SnakeKit::tr("%L1%").arg(percentOf(efforts.wins(), efforts.games()));
        advice.table << row;
        const QString steps = SnakeKit::tr("The game lasts %Ln move(s).", nullptr, arena.stepLimit);
        advice.suggestions.push_back(
            {row.first(),
             survives ? steps
                      : Prose::paragraph(
                            {steps, SnakeKit::tr("The rivals are: %1.").arg(rivals[level])}),
             arena});
    }
    if (advice.suggestions.empty())
        return {SnakeKit::tr("No length of game suits it. Ask for less fruit, or make more room.")};
    advice.preferred = BalanceAdvice::preferredIn(advice);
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

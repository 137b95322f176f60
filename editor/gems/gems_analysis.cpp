#include "core/gems/search/bot.h"
#include "core/gems/search/solver.h"
#include "editor/document/bot_runs.h"
#include "editor/gems/gems_bot_runs.h"
#include "editor/gems/gems_kit.h"
#include "resources/files/words/gems_messages.h"

#include <algorithm>

namespace serpentine {
namespace {

using gems::Design;
using gems::Verdict;

constexpr int quickGames = 400;
/// The strong bot plays as many games as come to about this many moves.
constexpr int strongMoves = 1200;
/// Longer games would keep the designer waiting.
constexpr int mostBotMoves = gems::botMovesWithoutLimit;
constexpr std::size_t solverMemory = std::size_t{128} << 20;

std::vector<SolutionStep> stepsOf(Design design, const std::vector<gems::Move>& moves) {
    gems::Board board(oldestRulesFor(design), design);
    std::vector<SolutionStep> steps;
    for (const gems::Move move : moves) {
        design.cells = board.pieces();
        steps.push_back({design, {move.from, move.to}});
        board.play(move);
    }
    design.cells = board.pieces();
    steps.push_back({design, {}});
    return steps;
}

Report unsolved(const Design& design, Verdict verdict) {
    if (verdict == Verdict::Unknown)
        return {Report::Tone::Neutral, GemsKit::tr("Not known yet"),
                GemsKit::tr("The search reached its limit without an answer. A smaller puzzle or "
                            "a move limit is easier to settle.")};
    const QString proof =
        design.moveLimit > 0
            ? GemsKit::tr("The board cannot be cleared in %n move(s).", nullptr, design.moveLimit)
            : GemsKit::tr("No order of moves clears the board.");
    return {Report::Tone::Bad, GemsKit::tr("Impossible"),
            (proof + u' ' + simpleCauses(design)).trimmed()};
}

QString firstMovesText(const std::vector<gems::FirstMove>& moves) {
    const auto count = [&moves](Verdict verdict) {
        return static_cast<int>(std::ranges::count(moves, verdict, &gems::FirstMove::verdict));
    };
    const QString text = count(Verdict::Unknown) > 0
                             ? GemsKit::tr("First moves that still win: at least %L1 of %L2.")
                             : GemsKit::tr("First moves that still win: %L1 of %L2.");
    // The known solution proves that one first move wins, even if this search hit its limit.
    return text.arg(std::max(1, count(Verdict::Solved))).arg(moves.size());
}

void analysePuzzle(const Design& design, const AnalysisContext& context) {
    const gems::SolverLimits limits{.memoryBytes = solverMemory, .cancelled = context.cancelled};
    const gems::Solution solution = gems::solve(design, limits);
    if (context.cancelled())
        return;
    if (solution.verdict != Verdict::Solved)
        return context.publish(unsolved(design, solution.verdict));

    const int moves = static_cast<int>(solution.moves.size());
    Report report{Report::Tone::Good, GemsKit::tr("Solvable in %n move(s)", nullptr, moves),
                  solution.shortest ? GemsKit::tr("No shorter solution exists.")
                                    : GemsKit::tr("A shorter solution may exist."),
                  stepsOf(design, solution.moves)};
    context.publish(report);
    report.detail += u' ' + firstMovesText(gems::firstMoves(design, limits));
    if (!context.cancelled())
        context.publish(std::move(report));
}

QString comparisonWith(const std::vector<gems::BotGame>& games, bool hasGoal) {
    if (hasGoal) {
        const auto wins = static_cast<int>(std::ranges::count_if(games, &gems::BotGame::won));
        return GemsKit::tr("The beginner bot wins %L1%.")
            .arg(percentOf(wins, static_cast<int>(games.size())));
    }
    return GemsKit::tr("The beginner bot usually scores %L1.")
        .arg(botReport(games, false).scores[games.size() / 2]);
}

void analyseByBot(Design design, const AnalysisContext& context) {
    const int clockMoves = design.timeLimit / gems::botSecondsPerMove;
    const auto allowsMore = [](int limit) { return limit == 0 || limit > mostBotMoves; };
    const bool stopsEarly = allowsMore(design.moveLimit) && allowsMore(clockMoves);
    if (stopsEarly)
        design.moveLimit = mostBotMoves;
    const bool hasGoal = design.goal.type != gems::Goal::Type::None;
    const auto quick = gamesBy(gems::Bot::Best, design, quickGames, context);
    if (quick.empty())
        return;
    const QString comparison = comparisonWith(quick, hasGoal);
    context.publish({.verdict = GemsKit::tr("The expert bot is playing…"), .detail = comparison});

    const auto strong =
        gamesBy(gems::Bot::Strong, design, strongGamesFor(strongMoves, quick), context);
    if (strong.empty())
        return;
    Report report = botReport(strong, hasGoal);
    if (const int need = effortsOf(strong, movesOf).enoughFor(50); need > 0)
        report.detail += u' ' + GemsKit::tr("A win usually takes it %n move(s).", nullptr, need);
    report.detail += u' ' + comparison;
    if (stopsEarly)
        report.detail += u' ' + GemsKit::tr("Both stop after %n move(s).", nullptr, mostBotMoves);
    else if (design.timeLimit > 0)
        report.detail +=
            u' ' + GemsKit::tr("Both take %n second(s) a move.", nullptr, gems::botSecondsPerMove);
    context.publish(std::move(report));
}

} // namespace

void GemsAnalysis::analyse(const AnyBoard& board, const AnalysisContext& context) const {
    const auto& design = std::get<Design>(board);
    if (design.isPuzzle() && !design.seed &&
        std::ranges::count(design.cells, gems::Kind::Dealt, &gems::Piece::kind) > 0)
        context.publish(
            {.verdict = tr("A shape to fill"), .detail = tr("Its ? squares have no colours yet.")});
    else if (design.isPuzzle())
        analysePuzzle(design, context);
    else
        analyseByBot(design, context);
}

} // namespace serpentine

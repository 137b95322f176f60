#include "core/gems/checks/problems.h"
#include "core/gems/search/bot.h"
#include "core/gems/search/puzzle_rating.h"
#include "core/gems/search/solver.h"
#include "editor/document/verdicts.h"
#include "editor/gems/gems_bot_runs.h"
#include "editor/gems/gems_kit.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/prose.h"
#include "resources/jobs/threaded_solver.h"

#include <algorithm>

namespace serpentine {
namespace {

using gems::Design;
using gems::Verdict;

constexpr int quickGames = 400;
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
        return Verdicts::unknown(
            GemsKit::tr("The search reached its limit without an answer. A smaller puzzle or "
                        "a move limit is easier to settle."));
    const QString proof =
        design.moveLimit > 0
            ? GemsKit::tr("The board cannot be cleared in %n move(s).", nullptr, design.moveLimit)
            : GemsKit::tr("No order of moves clears the board.");
    return Verdicts::impossible(Prose::paragraph({proof, scarcityIn(design)}));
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
    if (isPlainlyImpossible(design))
        return context.publish(unsolved(design, Verdict::Impossible));
    const gems::SolverLimits limits{.memoryBytes = solverMemory, .cancelled = context.cancelled};
    const gems::Solution solution = solveOnThreads(design, limits, context.threads);
    if (context.cancelled())
        return;
    if (solution.verdict != Verdict::Solved)
        return context.publish(unsolved(design, solution.verdict));

    const int moves = static_cast<int>(solution.moves.size());
    const gems::RandomPlay play = gems::playAtRandom(design);
    Report report{
        Report::Tone::Good, Verdicts::nameOf(difficultyOf(play)),
        GemsKit::tr("Solvable in %n move(s).", nullptr, moves),
        Prose::paragraph({solution.shortest ? GemsKit::tr("No shorter solution exists.")
                                            : GemsKit::tr("A shorter solution may exist."),
                          GemsKit::tr("Games won by moving at random: %L1 of %L2.")
                              .arg(play.wins)
                              .arg(play.games)}),
        stepsOf(design, solution.moves)};
    context.publish(report);
    report.figures =
        Prose::paragraph({report.figures, firstMovesText(gems::firstMoves(design, limits))});
    if (!context.cancelled())
        context.publish(std::move(report));
}

/// The board as it is, except that a longer game would keep the designer waiting.
Design cutShort(const Design& design) {
    const auto allowsMore = [](int moves) {
        return moves == 0 || moves > gems::botMovesWithoutLimit;
    };
    const bool isLong =
        allowsMore(design.moveLimit) && allowsMore(design.timeLimit / gems::botSecondsPerMove);
    return isLong ? withMovesToSpare(design) : design;
}

void analyseByBot(const Design& design, const AnalysisContext& context) {
    const Design played = cutShort(design);
    const auto quick = gamesBy(gems::Bot::Best, played, quickGames, context);
    Report report = Verdicts::freePlay();
    QStringList figures;
    if (design.hasGoal()) {
        const BotTrial trial = trialOf(design, context);
        if (context.cancelled())
            return;
        report = Verdicts::on(trial, design.moveLimit);
        figures << report.figures;
    } else {
        context.publish(report);
        const auto scores = scoresOf(strongGamesOn(played, quick, context));
        if (context.cancelled())
            return;
        figures << GemsKit::tr("The expert bot usually scores %L1.").arg(scores[scores.size() / 2]);
    }
    report.scores = scoresOf(quick);
    figures
        << GemsKit::tr("The beginner bot usually scores %L1.").arg(report.scores[quick.size() / 2]);
    if (design.timeLimit > 0)
        figures << GemsKit::tr("The bots take %n second(s) a move.", nullptr,
                               gems::botSecondsPerMove);
    if (played.moveLimit != design.moveLimit)
        figures << GemsKit::tr("The bots played with up to %n move(s).", nullptr, played.moveLimit);
    report.figures = Prose::paragraph(figures);
    context.publish(std::move(report));
}

} // namespace

void GemsAnalysis::analyse(const AnyBoard& board, const AnalysisContext& context) const {
    const auto& design = std::get<Design>(board);
    if (design.isPuzzle() && design.dealsByChance())
        context.publish(
            {.verdict = tr("A shape to fill"),
             .detail = tr("Its ? squares have no colours yet. Fill Puzzle chooses them for you.")});
    else if (design.isPuzzle())
        analysePuzzle(design, context);
    else if (isPlainlyImpossible(design))
        context.publish(Verdicts::impossible());
    else
        analyseByBot(design, context);
}

} // namespace serpentine

#include "core/gems/search/fill.h"
#include "core/gems/search/frame.h"
#include "core/gems/search/repair.h"
#include "core/gems/search/solver.h"
#include "editor/document/balance_advice.h"
#include "editor/document/verdicts.h"
#include "editor/gems/gems_bot_runs.h"
#include "editor/gems/gems_kit.h"
#include "resources/files/words/gems_messages.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

using gems::Design;
using gems::Kind;
using gems::Piece;

bool has(const Design& design, Kind kind) {
    return std::ranges::count(design.cells, kind, &Piece::kind) > 0;
}

Advice fillAdvice(const Design& drawn, const HelpRequest& request, const AnalysisContext& context) {
    Design shape = *gems::asPuzzle(drawn);
    Advice advice;
    if (!has(shape, Kind::Dealt)) {
        advice.text = GemsKit::tr("There are no ? squares, so every plain gem gets a new colour.");
        for (Piece& piece : shape.cells)
            if (piece.kind == Kind::Gem)
                piece = {.kind = Kind::Dealt, .chained = piece.chained, .ice = piece.ice};
    }
    if (request.keepsForm && has(shape, Kind::Empty))
        shape = gems::framed(std::move(shape));
    auto filled = gems::filledPuzzle(shape, {request.moves, request.seed, request.difficulty},
                                     context.cancelled);
    if (!filled)
        return {whyNotFilled(shape, request.moves)};
    //: %1 is Easy, Medium or Hard.
    QString text = GemsKit::tr("%1: solvable in %n move(s).", nullptr, filled->moves)
                       .arg(Verdicts::nameOf(filled->difficulty));
    if (filled->difficulty != request.difficulty)
        text.prepend(levelNotFound(request.difficulty) + u'\n');
    advice.suggestions.push_back({{}, text, std::move(filled->puzzle)});
    return advice;
}

Advice repairAdvice(const Design& puzzle, const AnalysisContext& context) {
    auto repair = gems::repairedPuzzle(puzzle, context.cancelled);
    if (repair && repair->cells.empty())
        return {GemsKit::tr("This puzzle is solvable as it is.")};
    Advice advice{provedCauses(puzzle)};
    if (repair) {
        QStringList changes;
        //: The square %1, such as b3, gets the colour %2.
        for (const Cell cell : repair->cells)
            changes << GemsKit::tr("%1 to %2")
                           .arg(QString::fromStdString(cellName(cell)),
                                nameOf(repair->puzzle.cells[cell].colour));
        advice.suggestions.push_back({GemsKit::tr("Recolour"),
                                      GemsKit::tr("It is solvable with %n gem(s) recoloured: %1.",
                                                  nullptr, static_cast<int>(changes.size()))
                                          .arg(Prose::list(changes)),
                                      std::move(repair->puzzle), std::move(repair->cells)});
    }
    if (Design freed = puzzle; std::exchange(freed.moveLimit, 0) > 0) {
        freed.moveLimit = static_cast<int>(
            gems::solve(freed, {.nodes = 2'000'000, .cancelled = context.cancelled}).moves.size());
        if (freed.moveLimit > 0)
            advice.suggestions.push_back(
                {GemsKit::tr("Allow more moves"),
                 GemsKit::tr("Only the limit is in the way: it is solvable in %n move(s).", nullptr,
                             freed.moveLimit),
                 freed});
    }
    if (advice.suggestions.empty())
        advice.text = Prose::paragraph(
            {GemsKit::tr("No recolouring was found that makes it solvable."), advice.text});
    return advice;
}

/// The message for a goal that no bot meets, although no check proves it impossible.
QString shortfallOf(const Design& design, const AnalysisContext& context) {
    gems::Game game(oldestRulesFor(design), design, 0);
    for (const gems::BotGame& played : gamesBy(gems::Bot::Strong, design, 1, context))
        for (const gems::Move move : played.moves)
            game.play(move);
    const auto [done, needed] = game.goalProgress();
    return GemsKit::tr("No bot met the goal. The expert bot got %L1% of the way in %n move(s).",
                       nullptr, game.movesMade())
        .arg(100 * done / std::max<std::int64_t>(needed, 1));
}

Advice limitAdvice(const Design& design, const AnalysisContext& context) {
    const Design tried = withMovesToSpare(design);
    if (auto obstacle = BalanceAdvice::obstacleIn(GemsKit::kit(), design, tried))
        return *obstacle;
    const BotTrial trial = trialOf(design, context);
    if (context.cancelled())
        return {};
    if (!trial.isWonWithin(0))
        return {shortfallOf(tried, context), BalanceAdvice::tableOf(trial)};
    QString setting =
        GemsKit::tr("The bots played with up to %n move(s).", nullptr, tried.moveLimit);
    if (design.timeLimit > 0)
        setting = Prose::paragraph(
            {setting, GemsKit::tr("The clock stays, and they take %n second(s) a move.", nullptr,
                                  gems::botSecondsPerMove)});
    return BalanceAdvice::limitsFor(trial, setting, [&design](Allowance allowance) {
        Design limited = design;
        limited.moveLimit = allowance.limit;
        limited.marks = allowance.marks;
        return limited;
    });
}

} // namespace

bool GemsAnalysis::offers(Help help, const AnyBoard& board) const {
    const auto& design = std::get<Design>(board);
    if (help == Help::Balance)
        return design.hasGoal() && !design.isPuzzle();
    if (help == Help::Repair)
        return design.isPuzzle() && has(design, Kind::Gem) &&
               (design.seed || !has(design, Kind::Dealt));
    return !design.refill && gems::asPuzzle(design) &&
           (has(design, Kind::Dealt) || has(design, Kind::Gem));
}

Advice GemsAnalysis::advise(const HelpRequest& request, const AnyBoard& board,
                            const AnalysisContext& context) const {
    const auto& design = std::get<Design>(board);
    switch (request.help) {
    case Help::Fill: return fillAdvice(design, request, context);
    case Help::Repair: return repairAdvice(design, context);
    case Help::Balance: break;
    }
    return limitAdvice(design, context);
}

} // namespace serpentine

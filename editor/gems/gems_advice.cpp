#include "core/gems/checks/problems.h"
#include "core/gems/search/fill.h"
#include "core/gems/search/repair.h"
#include "core/gems/search/solver.h"
#include "editor/document/balance_advice.h"
#include "editor/gems/gems_bot_runs.h"
#include "editor/gems/gems_kit.h"
#include "resources/files/words/gems_messages.h"

namespace serpentine {
namespace {

using gems::Design;
using gems::Kind;
using gems::Piece;

bool has(const Design& design, Kind kind) {
    return std::ranges::count(design.cells, kind, &Piece::kind) > 0;
}

/// Puts holes in the empty cells that pieces would fall into, so that the shape stays up.
Design heldUp(Design design) {
    for (int x = 0; x < design.cells.width(); ++x) {
        bool falling = false;
        for (int y = 0; y < design.cells.height(); ++y) {
            Piece& piece = design.cells[{x, y}];
            if (piece.isPresent())
                falling = !piece.isFixed();
            else if (falling)
                piece = {Kind::Hole};
        }
    }
    return design;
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
    const auto suggest = [&](const Design& design, const QString& name, const QString& remark) {
        if (auto filled =
                gems::filledPuzzle(design, request.moves, request.seed, context.cancelled))
            advice.suggestions.push_back(
                {name,
                 (GemsKit::tr("Solvable in %n move(s), and proved to have no shorter solution.",
                              nullptr, request.moves) +
                  u' ' + remark)
                     .trimmed(),
                 std::move(*filled)});
    };
    const Design held = heldUp(shape);
    suggest(shape, GemsKit::tr("As drawn"),
            held == shape ? QString()
                          : GemsKit::tr("The shape falls into a heap when the game starts."));
    if (held != shape)
        suggest(held, GemsKit::tr("Keep its form"),
                GemsKit::tr(
                    "The empty squares under the shape become holes, so that it does not fall."));
    if (advice.suggestions.empty())
        advice.text = whyNotFilled(shape, request.moves);
    return advice;
}

Advice repairAdvice(const Design& puzzle, const AnalysisContext& context) {
    auto repair = gems::repairedPuzzle(puzzle, context.cancelled);
    if (repair && repair->cells.empty())
        return {GemsKit::tr("This puzzle is solvable as it is.")};
    Advice advice{simpleCauses(puzzle)};
    if (repair) {
        QStringList changes;
        for (const Cell cell : repair->cells)
            changes << GemsKit::tr("%1 to %2")
                           .arg(QString::fromStdString(cellName(cell)),
                                nameOf(repair->puzzle.cells[cell].colour));
        advice.suggestions.push_back({GemsKit::tr("Recolour"),
                                      GemsKit::tr("It is solvable with %n gem(s) recoloured: %1.",
                                                  nullptr, static_cast<int>(changes.size()))
                                          .arg(changes.join(u", ")),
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
        advice.text =
            (GemsKit::tr("No recolouring was found that makes it solvable.") + u' ' + advice.text)
                .trimmed();
    return advice;
}

/// The message for a goal that no bot meets, although no check proves it impossible.
QString shortfallOf(const Design& design, const gems::BotGame& firstGame) {
    gems::Game game(oldestRulesFor(design), design, 0);
    for (const gems::Move move : firstGame.moves)
        game.play(move);
    const auto [done, needed] = game.goalProgress();
    return GemsKit::tr("No bot met the goal. The expert bot got %L1% of the way in %n move(s).",
                       nullptr, movesOf(firstGame))
        .arg(100 * done / std::max<std::int64_t>(needed, 1));
}

Advice limitAdvice(const BoardKit& kit, const Design& design, const AnalysisContext& context) {
    constexpr int games = 200;
    constexpr int movesOfStrongBot = 2000;
    Design tried = design;
    tried.moveLimit = gems::botMovesWithoutLimit;
    if (auto obstacle = BalanceAdvice::obstacleIn(kit, design, tried))
        return *obstacle;
    const auto random = gamesBy(gems::Bot::Random, tried, games, context);
    const auto quick = gamesBy(gems::Bot::Best, tried, games, context);
    const auto strong =
        gamesBy(gems::Bot::Strong, tried, strongGamesFor(movesOfStrongBot, quick), context);
    if (context.cancelled())
        return {};
    const auto rowOf = [](const QString& name, const std::vector<gems::BotGame>& played) {
        return BalanceAdvice::BotRow{name, effortsOf(played, movesOf)};
    };
    const std::array bots{rowOf(GemsKit::tr("Random"), random),
                          rowOf(GemsKit::tr("Beginner"), quick),
                          rowOf(GemsKit::tr("Expert"), strong)};
    const auto& [careless, ordinary, best] = bots;
    Advice advice{GemsKit::tr("The bots played with up to %n move(s).", nullptr, tried.moveLimit) +
                      u' ' + BalanceAdvice::legend(),
                  BalanceAdvice::tableOf(GemsKit::tr("Moves needed"), bots),
                  {},
                  1};
    if (design.timeLimit > 0)
        advice.text += u' ' + GemsKit::tr("The clock stays, and they take %n second(s) a move.",
                                          nullptr, gems::botSecondsPerMove);
    if (ordinary.efforts.wins() + best.efforts.wins() == 0)
        return {shortfallOf(tried, strong.front()), advice.table};
    for (const Difficulty difficulty : BalanceAdvice::difficulties) {
        const auto [limit, marks] = allowanceFor(difficulty, ordinary.efforts, best.efforts);
        tried.moveLimit = limit;
        tried.marks = marks;
        advice.suggestions.push_back(
            {BalanceAdvice::nameOf(difficulty),
             GemsKit::tr("A limit of %n move(s), with two stars in %L1 and three in %L2.", nullptr,
                         limit)
                     .arg(marks.two)
                     .arg(marks.three) +
                 u' ' + BalanceAdvice::winRates(limit, ordinary, best),
             tried});
    }
    return advice;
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
    return limitAdvice(GemsKit::kit(), design, context);
}

} // namespace serpentine

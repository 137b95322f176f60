#include "core/gems/checks/problems.h"

#include "core/gems/checks/lasting.h"
#include "core/gems/engine/leftovers.h"
#include "core/gems/rules/game.h"

#include <algorithm>

namespace serpentine::gems {
namespace {

using namespace engine;
using Set = CellSet<largestSide>;
using LargePosition = Position<largestSide>;

std::vector<Cell> cellsOf(Set set) {
    std::vector<Cell> cells;
    for (const int index : set)
        cells.push_back(Set::cellAt(index));
    return cells;
}

Set cellsToDeal(const Design& design) {
    Set cells;
    for (const Cell cell : design.cells.cells())
        cells.flipIf(Set::indexOf(cell), design.cells[cell].kind == Kind::Dealt);
    return cells;
}

Set linesIn(const Grid<Piece>& cells) {
    return Lines(LargePosition(cells)).cells();
}

/// The falls at the start of a game. The engine runs on a copy in which every piece is a rock or
/// treasure, so that no line can form.
std::vector<Fall> fallsIn(Design design) {
    for (Piece& piece : design.cells)
        if (piece.isPresent())
            piece = {piece.isFixed() ? Kind::Treasure : Kind::Rock};
    design.refill = false;
    Turn opening;
    const Board settled(oldestRulesFor(design), design, 0, &opening);
    return opening.steps.empty() ? std::vector<Fall>() : opening.steps.front().falls;
}

/// An upper bound on the score. Each piece counts three times, to cover the specials that it helps
/// to make, and at the last step of the longest cascade that so many pieces allow.
int highestScore(const Design& design, int pieces) {
    const Rules::Points points = oldestRulesFor(design).points;
    return pieces *
           (3 * points.piece * (pieces / 2 + 1) + points.prism +
            (mostHits + thickestIce) * points.wear + std::max(points.relic, points.treasure));
}

void findLayoutProblems(const Design& design, std::vector<Problem>& problems) {
    if (const Set lines = linesIn(design.cells); lines.any())
        problems.push_back({ProblemCode::ReadyLines, cellsOf(lines)});

    Set floating;
    for (const Fall fall : fallsIn(design))
        floating |= Set::only(Set::indexOf(fall.from));
    if (floating.any())
        problems.push_back({ProblemCode::FloatingPieces, cellsOf(floating)});

    if (const Set dealt = cellsToDeal(design); dealt.any() && design.isPuzzle() && !design.seed)
        problems.push_back({ProblemCode::UnseededPuzzle, cellsOf(dealt)});
}

/// What the board's shape keeps for ever, with the pieces whose colour is too rare to go.
Lasting allLastingIn(const Design& design) {
    Lasting lasting = lastingIn(design);
    if (design.refill || (cellsToDeal(design).any() && !design.seed))
        return lasting;
    if (const Leftovers leftovers(LargeEngine(oldestRulesFor(design), design, 0).position(),
                                  design.specials);
        leftovers.areStranded())
        lasting.pieces |= leftovers.pieces;
    return lasting;
}

void addOutOfReach(Target target, Set cells, std::vector<Problem>& problems) {
    if (cells.any())
        problems.push_back(
            {ProblemCode::TargetOutOfReach, cellsOf(cells), {static_cast<int>(target)}});
}

void findClearProblems(const Design& design, std::vector<Problem>& problems) {
    if (design.refill)
        return problems.push_back({ProblemCode::ClearWithRefill});
    const Lasting lasting = allLastingIn(design);
    addOutOfReach(Target::Ice, lasting.ice, problems);
    if (lasting.pieces.any())
        problems.push_back({ProblemCode::StrandedPieces, cellsOf(lasting.pieces)});
}

void findCollectProblems(const Design& design, const Board& board, std::vector<Problem>& problems) {
    const LargePosition drawn(design.cells);
    const Lasting lasting = allLastingIn(design);
    for (const Target target : allTargets) {
        if (design.goal.asksFor(target) && board.count(target) == 0)
            problems.push_back({ProblemCode::TargetMissing, {}, {static_cast<int>(target)}});
        else if (design.goal.asksFor(target))
            addOutOfReach(target,
                          target == Target::Ice ? lasting.ice : drawn.of(target) & lasting.pieces,
                          problems);
    }
    Set stranded;
    for (int colour = 0; colour < colourCount; ++colour) {
        const bool isDealt = colour < design.colours;
        const int wanted = design.goal.gems[colour];
        const Set gems =
            drawn.gemsOf(static_cast<Colour>(colour)) | cellsToDeal(design).keptIf(isDealt);
        if (wanted > gems.count() && !(isDealt && design.refill))
            problems.push_back({ProblemCode::TooFewGems, {}, {colour, wanted, gems.count()}});
        // On a board that refills, mixing can carry a gem anywhere.
        else if (!design.refill && wanted > (gems - lasting.pieces).count())
            stranded |= gems & lasting.pieces;
    }
    if (stranded.any())
        problems.push_back({ProblemCode::StrandedPieces, cellsOf(stranded)});
}

void findGoalProblems(const Design& design, const Board& board, std::vector<Problem>& problems) {
    const Goal& goal = design.goal;
    const int pieces = board.pieceCount();
    if (goal.type == Goal::Type::Clear)
        findClearProblems(design, problems);
    else if (goal.type != Goal::Type::None && goal == Goal{goal.type})
        problems.push_back({ProblemCode::GoalAlreadyMet});
    else if (goal.type == Goal::Type::Collect)
        findCollectProblems(design, board, problems);
    else if (!design.refill && goal.score > highestScore(design, pieces))
        problems.push_back(
            {ProblemCode::ScoreOutOfReach, {}, {goal.score, highestScore(design, pieces)}});
}

/// Recolours one gem at a time, leaving the fewest gems in lines, until no line remains.
void breakLines(Grid<Piece>& cells) {
    for (Set lines = linesIn(cells); lines.any(); lines = linesIn(cells)) {
        PlacedPiece best;
        int fewest = lines.count();
        // Only the first line's gems are tried, which keeps a board of one colour quick.
        const Cell start = Set::cellAt(lines.first());
        for (const Cell offset : {Cell{0, 0}, Cell{1, 0}, Cell{2, 0}, Cell{0, 1}, Cell{0, 2}}) {
            const Cell cell = start + offset;
            if (!cells.contains(cell) || !lines.has(Set::indexOf(cell)))
                continue;
            LargePosition position(cells);
            for (int colour = 0; colour < colourCount; ++colour) {
                position.remove(Set::only(Set::indexOf(cell)));
                position.addGem(Set::indexOf(cell), static_cast<Colour>(colour));
                if (const int left = Lines(position).cells().count(); left < fewest) {
                    fewest = left;
                    best = {cell, cells[cell]};
                    best.piece.colour = static_cast<Colour>(colour);
                }
            }
        }
        cells[best.cell] = best.piece;
    }
}

void fixTooFewGems(Design& design, const Problem& problem) {
    const int colour = problem.values.front();
    if (design.refill)
        design.colours = colour + 1;
    else
        design.goal.gems[colour] = problem.values.back();
}

void takeTarget(Design& design, Cell cell, Target target) {
    Piece& piece = design.cells[cell];
    if (target == Target::Ice)
        piece.ice = 0;
    else if (target == Target::Chains)
        piece.chained = false;
    else
        piece = {.kind = design.refill ? Kind::Dealt : Kind::Empty, .ice = piece.ice};
}

} // namespace

std::vector<Problem> findProblems(const Design& design) {
    std::vector<Problem> problems;
    findLayoutProblems(design, problems);
    const Board board(oldestRulesFor(design), design);
    if (board.pieceCount() == 0) {
        problems.push_back({ProblemCode::NoPieces});
        return problems;
    }
    if (!board.hasMove())
        problems.push_back({ProblemCode::NoFirstMove});
    findGoalProblems(design, board, problems);
    return problems;
}

bool rulesOutTheGoal(const Problem& problem) {
    using enum ProblemCode;
    constexpr std::array fatal{ClearWithRefill, StrandedPieces, TooFewGems,
                               ScoreOutOfReach, TargetMissing,  TargetOutOfReach};
    return std::ranges::find(fatal, problem.code) != fatal.end();
}

bool isPlainlyImpossible(const Design& design) {
    return std::ranges::any_of(findProblems(design), [](const Problem& problem) {
        return rulesOutTheGoal(problem) && problem.code != ProblemCode::TargetMissing;
    });
}

std::optional<Design> fixed(const Design& design, const Problem& problem) {
    Design better = design;
    switch (problem.code) {
    case ProblemCode::NoPieces:
    case ProblemCode::NoFirstMove: return std::nullopt;
    case ProblemCode::ReadyLines: breakLines(better.cells); break;
    case ProblemCode::FloatingPieces:
        for (const Fall fall : fallsIn(design)) {
            std::swap(better.cells[fall.from], better.cells[fall.to]);
            std::swap(better.cells[fall.from].ice, better.cells[fall.to].ice);
        }
        break;
    case ProblemCode::GoalAlreadyMet: better.goal = {}; break;
    case ProblemCode::ClearWithRefill: better.refill = false; break;
    case ProblemCode::StrandedPieces:
        for (const Cell cell : problem.cells)
            better.cells[cell] = {};
        break;
    case ProblemCode::TooFewGems: fixTooFewGems(better, problem); break;
    case ProblemCode::ScoreOutOfReach: better.refill = true; break;
    case ProblemCode::UnseededPuzzle: better.seed = 0; break;
    case ProblemCode::TargetMissing:
        better.goal.ask(static_cast<Target>(problem.values.front()), false);
        break;
    case ProblemCode::TargetOutOfReach:
        for (const Cell cell : problem.cells)
            takeTarget(better, cell, static_cast<Target>(problem.values.front()));
        break;
    }
    return better;
}

} // namespace serpentine::gems

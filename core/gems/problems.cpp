#include "core/gems/problems.h"

#include "core/gems/engine/leftovers.h"
#include "core/gems/game.h"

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

/// The design's first fall, by the engine itself: among rocks nothing else can happen.
std::vector<Fall> fallsIn(Design design) {
    for (Piece& piece : design.cells)
        if (piece.isPresent() && !traitsOf(piece.kind).fixed)
            piece = {Kind::Rock};
    design.refill = false;
    Turn opening;
    const Board settled(design, 0, &opening);
    return opening.steps.empty() ? std::vector<Fall>() : opening.steps.front().falls;
}

/// Generous: each piece is counted three times, as the specials that it helps to make, and at the
/// last step of the longest cascade that so many pieces allow.
int highestScore(const Design& design, int pieces) {
    const Rules::Points points = rulesFor(design).points;
    return pieces * (3 * points.piece * (pieces / 2 + 1) + points.prism);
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

void findClearProblems(const Design& design, std::vector<Problem>& problems) {
    if (design.refill)
        return problems.push_back({ProblemCode::ClearWithRefill});
    if (cellsToDeal(design).any() && !design.seed)
        return;
    if (const Leftovers leftovers(LargeEngine(design, 0).position(), design.rules);
        leftovers.areStranded())
        problems.push_back({ProblemCode::StrandedPieces, cellsOf(leftovers.pieces)});
}

void findCollectProblems(const Design& design, std::vector<Problem>& problems) {
    const LargePosition drawn(design.cells);
    for (int colour = 0; colour < colourCount; ++colour) {
        const bool isDealt = colour < design.colours;
        const int wanted = design.goal.gems[colour];
        const int present = drawn.gemsOf(static_cast<Colour>(colour)).count() +
                            (isDealt ? cellsToDeal(design).count() : 0);
        if (wanted > present && !(isDealt && design.refill))
            problems.push_back({ProblemCode::TooFewGems, {}, {colour, wanted, present}});
    }
}

void findGoalProblems(const Design& design, int pieces, std::vector<Problem>& problems) {
    const Goal& goal = design.goal;
    if (goal.type == Goal::Type::Clear)
        findClearProblems(design, problems);
    else if (goal.type != Goal::Type::None && goal == Goal{goal.type})
        problems.push_back({ProblemCode::GoalAlreadyMet});
    else if (goal.type == Goal::Type::Collect)
        findCollectProblems(design, problems);
    else if (!design.refill && goal.score > highestScore(design, pieces))
        problems.push_back(
            {ProblemCode::ScoreOutOfReach, {}, {goal.score, highestScore(design, pieces)}});
}

/// Makes the one change of colour that leaves the fewest gems in lines, until none are.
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
                    best = {cell, {cells[cell].kind, static_cast<Colour>(colour)}};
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

} // namespace

std::vector<Problem> findProblems(const Design& design) {
    std::vector<Problem> problems;
    findLayoutProblems(design, problems);
    const Board board(design);
    if (board.pieceCount() == 0) {
        problems.push_back({ProblemCode::NoPieces});
        return problems;
    }
    if (!board.hasMove())
        problems.push_back({ProblemCode::NoFirstMove});
    findGoalProblems(design, board.pieceCount(), problems);
    return problems;
}

std::optional<Design> fixed(const Design& design, const Problem& problem) {
    Design better = design;
    switch (problem.code) {
    case ProblemCode::NoPieces:
    case ProblemCode::NoFirstMove: return std::nullopt;
    case ProblemCode::ReadyLines: breakLines(better.cells); break;
    case ProblemCode::FloatingPieces:
        for (const Fall fall : fallsIn(design))
            std::swap(better.cells[fall.from], better.cells[fall.to]);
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
    }
    return better;
}

} // namespace serpentine::gems

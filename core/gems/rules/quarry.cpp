#include "core/gems/rules/quarry.h"

namespace serpentine::gems {
namespace {

constexpr Piece softEarth{.kind = Kind::Earth, .movesLeft = 1};

/// A random cell of new ground. The deeper the earth, the more hits it tends to take.
Piece groundAt(int depth, Random& random) {
    constexpr int cellsPerTreasure = 7;
    constexpr int hardnessScale = 30;
    if (random.below(cellsPerTreasure) == 0)
        return {Kind::Treasure};
    Piece earth = softEarth;
    while (earth.movesLeft < mostHits && random.below(hardnessScale) < depth)
        ++earth.movesLeft;
    return earth;
}

} // namespace

Design Quarry::design(const Rules& rules) {
    Design design{.colours = 5, .timeLimit = rules.timedSeconds};
    for (const Cell cell : design.cells.cells())
        if (cell.y >= design.cells.height() - earthRows)
            design.cells[cell] = softEarth;
    for (const Cell cell : {Cell{2, 6}, Cell{5, 6}, Cell{0, 7}, Cell{7, 7}})
        design.cells[cell] = {Kind::Treasure};
    return design;
}

int Quarry::cellsToDig(const Grid<Piece>& pieces) {
    int cells = 0;
    for (Cell cell{0, pieces.height() - earthRows}; cell.x < pieces.width(); ++cell.x)
        cells += pieces[cell].isFixed() ? 1 : 0;
    return cells;
}

int Quarry::afterMove(const Rules& rules, Board& board, Random& random, Turn* turn) {
    Grid<Piece> pieces = board.pieces();
    int seconds = 0;
    int rows = 0;
    for (; cellsToDig(pieces) == 0; ++rows) {
        seconds += rowSeconds(rules);
        descend(pieces, random);
    }
    if (rows == 0)
        return 0;
    board.replace(pieces);
    if (turn) {
        turn->steps.push_back({.after = pieces, .rowsDug = rows});
        turn->after = pieces;
    }
    return seconds;
}

void Quarry::descend(Grid<Piece>& pieces, Random& random) {
    ++depth_;
    for (const Cell cell : pieces.cells()) {
        const Cell below = neighbour(cell, Direction::Down);
        pieces[cell] = pieces.contains(below) ? pieces[below] : groundAt(depth_, random);
    }
}

} // namespace serpentine::gems

#include "core/snake/bots/streets.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

struct Block {
    Cell first;
    Cell last;
};

Block blockOf(Cell cell, Size size) {
    const Cell first{std::min(cell.x / 2, size.width / 2 - 1) * 2,
                     std::min(cell.y / 2, size.height / 2 - 1) * 2};
    return {first,
            {first.x + 3 == size.width ? first.x + 2 : first.x + 1,
             first.y + 3 == size.height ? first.y + 2 : first.y + 1}};
}

/// The heading round a block: anticlockwise, so that the exit from the block is on the right.
Direction roundHeading(Cell cell, Block block) {
    if (cell.x == block.first.x && cell.y < block.last.y)
        return Direction::Down;
    if (cell.y == block.last.y && cell.x < block.last.x)
        return Direction::Right;
    return cell.x == block.last.x && cell.y > block.first.y ? Direction::Up : Direction::Left;
}

/// The tour is a comb: it links the blocks of each row, and the rows along the left edge.
bool tourLeaves(Cell cell, Direction out, Block block) {
    switch (out) {
    case Direction::Left: return cell.y == block.first.y;
    case Direction::Right: return cell.y == block.first.y + 1;
    case Direction::Down: return cell.x == 0;
    case Direction::Up: return cell.x == 1;
    }
    return false;
}

} // namespace

std::optional<Streets> Streets::over(const Terrain& terrain) {
    const int area = terrain.size().area();
    return area % 2 == 0 && terrain.room() == area ? std::optional(Streets(terrain)) : std::nullopt;
}

Streets::Streets(const Terrain& terrain) : size_(terrain.size()) {
    for (const Cell cell : CellRange(size_)) {
        const Block block = blockOf(cell, size_);
        const Direction heading = roundHeading(cell, block);
        const Direction outward = turnedRight(heading);
        const Spot round = terrain.step(terrain.spotOf(cell), heading);
        const Spot out = terrain.step(terrain.spotOf(cell), outward);
        exits_.push_back({round, out == Terrain::blocked ? round : out});
        blocks_.push_back(size_.indexOf(block.first));
        const bool leaves =
            size_.contains(neighbour(cell, outward)) && tourLeaves(cell, outward, block);
        tour_.push_back(leaves ? out : round);
    }
    numberJunctions();
}

void Streets::numberJunctions() {
    // Taking the outward exit repeatedly returns within four steps, or meets the edge. A junction's
    // number is its lowest spot, so with solid edges only the rim has number 0.
    for (Spot spot = 0; spot < area(); ++spot) {
        int junction = spot;
        Spot corner = spot;
        for (int turn = 0; turn < 4; ++turn) {
            const auto [round, out] = exits(corner);
            junction = std::min(junction, round == out ? rim : corner);
            corner = out;
        }
        junctions_.push_back(junction);
    }
}

bool Streets::carries(const Snake& snake) const {
    const auto isOffStreet = [this](Segment to, Segment from) {
        return std::ranges::count(exits(size_.indexOf(from.cell)), size_.indexOf(to.cell)) == 0;
    };
    return std::ranges::adjacent_find(snake.body, isOffStreet) == snake.body.end();
}

} // namespace serpentine::snake

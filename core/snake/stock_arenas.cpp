#include "core/snake/stock_arenas.h"

#include "core/base/random.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

constexpr Size dailySize{30, 20};
constexpr Cell quarter{dailySize.width / 2, dailySize.height / 2};
/// Pieces keep this many cells between them, so that a snake can always turn round.
constexpr int clearance = 2;

std::array<Cell, 4> mirrorImages(Cell cell) {
    const Cell far = Cell{dailySize.width - 1, dailySize.height - 1} - cell;
    return {cell, far, Cell{far.x, cell.y}, Cell{cell.x, far.y}};
}

/// A bar, a corner or a block, which may reach outside the top left quarter.
std::vector<Cell> randomPiece(Random& random) {
    const int x = random.between(clearance, quarter.x - 1);
    const Cell anchor{x, random.between(clearance, quarter.y - 1)};
    std::vector<Cell> piece{anchor};
    const int shape = random.below(4);
    if (shape == 0)
        return {anchor, anchor + Cell{1, 0}, anchor + Cell{0, 1}, anchor + Cell{1, 1}};
    Direction direction = random.pick(allDirections);
    for (int arms = shape == 1 ? 1 : 2; arms > 0; --arms) {
        Cell cell = anchor;
        for (int length = random.between(2, 4); length > 0; --length) {
            cell = neighbour(cell, direction);
            piece.push_back(cell);
        }
        direction = turnedRight(direction);
    }
    return piece;
}

bool fits(const std::vector<Cell>& piece, const std::vector<Cell>& taken) {
    return std::ranges::all_of(piece, [&taken](Cell cell) {
        const bool inside = cell.x >= clearance && cell.y >= clearance && cell.x < quarter.x &&
                            cell.y < quarter.y - 1;
        return inside && std::ranges::none_of(taken, [cell](Cell other) {
                   const Cell gap = cell - other;
                   return std::max({gap.x, -gap.x, gap.y, -gap.y}) <= clearance;
               });
    });
}

} // namespace

Arena openArena(Size size, Edges edges) {
    return {.tiles = Grid<Tile>(size),
            .starts = {{{size.width / 4, size.height / 2}, Direction::Right}},
            .edges = edges};
}

Arena dailyArena(std::uint64_t seed) {
    constexpr int attempts = 40;
    Random random(seed);
    // No piece reaches the two middle rows, on which the snake starts.
    Arena arena = openArena(dailySize, random.below(2) == 0 ? Edges::Wrap : Edges::Solid);
    arena.bonuses = {.golden = true, .shrink = true, .slowDown = true};

    const int portalX = random.between(3, quarter.x - 5);
    const auto ends = mirrorImages({portalX, random.between(3, quarter.y - 3)});
    arena.portals = {{Portal::Type::TwoWay, ends[0], ends[1]}};

    std::vector<Cell> taken{ends[0]};
    for (int attempt = 0, left = random.between(3, 4); attempt < attempts && left > 0; ++attempt) {
        const std::vector<Cell> piece = randomPiece(random);
        if (!fits(piece, taken))
            continue;
        --left;
        taken.insert(taken.end(), piece.begin(), piece.end());
        for (const Cell cell : piece)
            for (const Cell image : mirrorImages(cell))
                arena.tiles[image] = Tile::Wall;
    }
    return arena;
}

} // namespace serpentine::snake

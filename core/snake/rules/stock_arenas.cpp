#include "core/snake/rules/stock_arenas.h"

#include "core/base/random.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// Pieces keep this many cells between them, so that a snake can always turn round.
constexpr int clearance = 2;

std::array<Cell, 4> mirrorImages(Cell cell, Size size) {
    const Cell far = Cell{size.width - 1, size.height - 1} - cell;
    return {cell, far, Cell{far.x, cell.y}, Cell{cell.x, far.y}};
}

/// A bar, a corner or a block, which may reach outside the top left quarter.
std::vector<Cell> randomPiece(Cell quarter, Random& random) {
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

bool fits(const std::vector<Cell>& piece, const std::vector<Cell>& taken, Cell quarter) {
    return std::ranges::all_of(piece, [&](Cell cell) {
        const bool inside = cell.x >= clearance && cell.y >= clearance && cell.x < quarter.x &&
                            cell.y < quarter.y - 1;
        return inside && std::ranges::none_of(taken, [cell](Cell other) {
                   const Cell gap = cell - other;
                   return std::max({gap.x, -gap.x, gap.y, -gap.y}) <= clearance;
               });
    });
}

/// Gives a Daily one variant, and as much fruit as makes up for it. The variants take turns, so
/// that a week has no two alike unless a month ends in it.
void addMildVariant(Arena& arena, std::uint64_t day) {
    using enum Variant;
    constexpr auto helpings = std::to_array<std::pair<Variant, int>>({{Winged, 3},
                                                                      {Rubble, 2},
                                                                      {Warp, 1},
                                                                      {Poison, 2},
                                                                      {Keys, 4},
                                                                      {Statue, 3},
                                                                      {Twin, 2},
                                                                      {Fog, 2}});
    const auto [variant, fruit] = helpings[day % helpings.size()];
    arena.variants = {variant};
    arena.fruitCount = fruit;
}

} // namespace

Arena openArena(Size size, Edges edges) {
    return {.tiles = Grid<Tile>(size),
            .starts = {{{size.width / 4, size.height / 2}, Direction::Right}},
            .edges = edges};
}

Arena dailyArena(const Rules& rules, std::uint64_t seed) {
    constexpr int attempts = 40;
    const Rules::Daily& daily = rules.daily;
    const Cell quarter{daily.size.width / 2, daily.size.height / 2};
    Random random(seed);
    // No piece reaches the two middle rows, on which the snake starts.
    Arena arena = openArena(daily.size, random.below(2) == 0 ? Edges::Wrap : Edges::Solid);
    arena.bonuses = daily.bonuses;

    const int portalX = random.between(3, quarter.x - 5);
    const auto ends = mirrorImages({portalX, random.between(3, quarter.y - 3)}, daily.size);
    arena.portals = {{Portal::Type::TwoWay, ends[0], ends[1]}};

    std::vector<Cell> taken{ends[0]};
    int left = random.between(daily.fewestPieces, daily.mostPieces);
    for (int attempt = 0; attempt < attempts && left > 0; ++attempt) {
        const std::vector<Cell> piece = randomPiece(quarter, random);
        if (!fits(piece, taken, quarter))
            continue;
        --left;
        taken.insert(taken.end(), piece.begin(), piece.end());
        for (const Cell cell : piece)
            for (const Cell image : mirrorImages(cell, daily.size))
                arena.tiles[image] = Tile::Wall;
    }
    arena.stepLimit = daily.stepLimit;
    if (daily.stepLimit > 0)
        addMildVariant(arena, seed);
    else if (daily.mostVariants > 0)
        arena.variants = randomVariants(random, 1, daily.mostVariants);
    return arena;
}

} // namespace serpentine::snake

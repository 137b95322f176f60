#include "core/snake/checks/starts.h"

#include <algorithm>

namespace serpentine::snake {
namespace {

/// A clear run of this many cells gives a player time to react.
constexpr int ampleRun = 8;

int clearRun(const Terrain& terrain, Spot spot, Direction heading) {
    int run = 0;
    while (run < ampleRun && spot >= 0) {
        spot = terrain.step(spot, heading);
        run += spot == Terrain::blocked ? 0 : 1;
    }
    return run;
}

/// How good a place for another start a cell is; 0 for an impossible one.
int merit(const Arena& arena, const Terrain& terrain, Cell cell) {
    const Spot spot = terrain.spotOf(cell);
    const bool usable = arena.starts.empty() ? terrain.isOpen(spot) : terrain.isReachable(spot);
    if (!usable || std::ranges::count(arena.firstFruit, cell) > 0 ||
        traitsOf(arena.tiles[cell]).works ||
        std::ranges::count(arena.patrols, cell, &Patrol::cell) > 0)
        return 0;
    const auto [width, height] = terrain.size();
    int distance = arena.starts.empty() ? 1 : width + height;
    for (const Start& start : arena.starts)
        distance = std::min(distance, terrain.gapBetween(start.cell, cell));
    int openness = 0;
    for (const Direction heading : allDirections)
        openness += clearRun(terrain, spot, heading);
    const int margin = std::min({cell.x, cell.y, width - 1 - cell.x, height - 1 - cell.y, 3});
    return distance * openness * (1 + margin);
}

} // namespace

std::optional<Direction> clearestHeading(const Terrain& terrain, Cell cell) {
    constexpr std::array headings{Direction::Right, Direction::Left, Direction::Down,
                                  Direction::Up};
    const auto run = [&](Direction heading) {
        return clearRun(terrain, terrain.spotOf(cell), heading);
    };
    const Direction best = *std::ranges::max_element(headings, {}, run);
    return run(best) > 0 ? std::optional(best) : std::nullopt;
}

std::optional<Arena> withStarts(Arena arena, int count) {
    while (std::ssize(arena.starts) < count) {
        const Terrain terrain(arena);
        Cell best;
        int bestMerit = 0;
        for (const Cell cell : arena.tiles.cells()) {
            if (const int cellMerit = merit(arena, terrain, cell); cellMerit > bestMerit) {
                best = cell;
                bestMerit = cellMerit;
            }
        }
        if (bestMerit == 0 || std::ssize(arena.starts) == mostSnakes)
            return std::nullopt;
        arena.starts.push_back({best, *clearestHeading(terrain, best)});
    }
    return arena;
}

} // namespace serpentine::snake

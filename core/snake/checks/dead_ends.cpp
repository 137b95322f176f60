#include "core/snake/checks/dead_ends.h"

#include "core/snake/rules/terrain.h"

#include <algorithm>
#include <numeric>

namespace serpentine::snake {

std::vector<Cell> deadEndsOf(const Arena& arena) {
    const Terrain terrain(arena);
    std::vector<bool> dead(arena.tiles.size().area());
    // A snake needs a way in and another way out. A one-way portal is a way in.
    const auto isDeadEnd = [&](Spot spot) {
        const auto leadsOn = [&](Direction way) {
            const Spot next = terrain.step(spot, way);
            return next == Terrain::anywhere ||
                   (next >= 0 && terrain.isReachable(next) && !dead[next]);
        };
        return std::ranges::count_if(allDirections, leadsOn) < (terrain.isLanding(spot) ? 1 : 2);
    };
    std::vector<Spot> suspects(dead.size());
    std::iota(suspects.begin(), suspects.end(), 0);
    while (!suspects.empty()) {
        const Spot spot = suspects.back();
        suspects.pop_back();
        if (spot < 0 || dead[spot] || !terrain.isOpen(spot) || !isDeadEnd(spot))
            continue;
        dead[spot] = true;
        for (const Direction way : allDirections)
            suspects.push_back(terrain.step(spot, way));
    }

    std::vector<Cell> cells;
    bool fruitHasAPlace = false;
    for (Spot spot = 0; spot < std::ssize(dead); ++spot) {
        if (terrain.bearsFruit(spot) && dead[spot])
            cells.push_back(terrain.cellOf(spot));
        fruitHasAPlace = fruitHasAPlace || (terrain.bearsFruit(spot) && !dead[spot]);
    }
    return fruitHasAPlace ? cells : std::vector<Cell>();
}

void sealDeadEnds(Arena& arena) {
    for (const Cell cell : deadEndsOf(arena))
        arena.tiles[cell] = Tile::Barren;
}

} // namespace serpentine::snake

#include "core/snake/rules/rules.h"

namespace serpentine::snake {

static_assert(std::ranges::max(table::column(tileKinds, &TileTraits::since)) <=
              rulebook.back().version);

const Rules& oldestRulesFor(const Arena& arena) {
    const bool isPlain = arena.variants.empty() && arena.patrols.empty() && arena.doorSteps == 0 &&
                         arena.rivals == 0 && arena.aim == Aim::Fruit && arena.stepLimit == 0;
    int version = isPlain ? 1 : 2;
    for (const Tile tile : arena.tiles)
        version = std::max(version, traitsOf(tile).since);
    return rulebook[version - 1];
}

} // namespace serpentine::snake

#include "core/snake/rules.h"

namespace serpentine::snake {

static_assert(std::ranges::max(table::column(tileKinds, &TileTraits::since)) <=
              rulebook.back().version);

const Rules& rulesFor(const Arena& arena) {
    int version = 1;
    for (const Tile tile : arena.tiles)
        version = std::max(version, traitsOf(tile).since);
    return rulebook[version - 1];
}

} // namespace serpentine::snake

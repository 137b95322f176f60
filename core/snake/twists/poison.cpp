#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

namespace serpentine::snake {
namespace {

void growToadstool(Playfield& field, Spot fruit) {
    constexpr int attempts = 24;
    const PlacedItem good = field.placedAt(fruit);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        // Right beside the fruit if it can, and further off where that is crowded.
        const int reach = 1 + attempt / 8;
        const int across = field.random().between(-reach, reach);
        const Cell cell = good.cell + Cell{across, field.random().between(-reach, reach)};
        if (field.terrain().size().contains(cell) &&
            mayStandAlone(field, field.terrain().spotOf(cell)))
            return field.place(
                {.item = Item::Toadstool, .cell = cell, .spawnGroup = good.spawnGroup});
    }
}

} // namespace

/// A deadly toadstool grows near each fruit, and vanishes when the fruit is eaten.
const Twist twists::poison{.onFruitSpawned = growToadstool};

} // namespace serpentine::snake

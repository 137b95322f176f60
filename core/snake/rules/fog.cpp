#include "core/snake/rules/fog.h"

namespace serpentine::snake {

std::vector<Light> lightsIn(const Playfield& field, int viewers) {
    constexpr int headLight = 5;
    constexpr int itemLight = 2;
    std::vector<Light> lights;
    if (!field.arena().variants.has(Variant::Fog))
        return lights;
    for (int index = 0; const Snake& snake : field.snakes()) {
        // A snake that waits to respawn keeps its light, or the fog would lift in the meantime.
        if (field.ownerOf(index) < viewers && (snake.alive || snake.comesBack))
            lights.push_back({snake.head(), headLight, index});
        ++index;
    }
    if (!lights.empty())
        for (const PlacedItem& item : field.items())
            lights.push_back({item.cell, itemLight});
    return lights;
}

} // namespace serpentine::snake

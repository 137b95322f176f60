#include "core/snake/rules/fog.h"

namespace serpentine::snake {
namespace {

std::vector<Light> lightsOfSeats(const Playfield& field, int firstSeat, int seats) {
    constexpr int headLight = 5;
    constexpr int itemLight = 2;
    std::vector<Light> lights;
    if (!field.arena().variants.has(Variant::Fog))
        return lights;
    for (int index = 0; const Snake& snake : field.snakes()) {
        const int seat = field.ownerOf(index) - firstSeat;
        // A snake that waits to respawn keeps its light, or the fog would lift in the meantime.
        if (seat >= 0 && seat < seats && (snake.alive || snake.comesBack))
            lights.push_back({snake.head(), headLight, index});
        ++index;
    }
    if (!lights.empty())
        for (const PlacedItem& item : field.items())
            lights.push_back({item.cell, itemLight});
    return lights;
}

} // namespace

std::vector<Light> lightsIn(const Playfield& field, int viewers) {
    return lightsOfSeats(field, 0, viewers);
}

std::vector<bool> litFor(const Playfield& field, int snake) {
    const Size size = field.terrain().size();
    std::vector<bool> lit(size.area());
    for (const auto& [centre, reach, head] : lightsOfSeats(field, snake, 1)) {
        for (const Cell corner : CellRange({2 * reach + 1, 2 * reach + 1})) {
            const Cell offset = corner - Cell{reach, reach};
            Cell cell = centre + offset;
            if (head && field.arena().edges == Edges::Wrap)
                cell = size.wrapped(cell);
            if (size.contains(cell) && offset.x * offset.x + offset.y * offset.y <= reach * reach)
                lit[size.indexOf(cell)] = true;
        }
    }
    return lit;
}

} // namespace serpentine::snake

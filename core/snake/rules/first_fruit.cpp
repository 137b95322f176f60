#include "core/snake/rules/first_fruit.h"

#include <algorithm>
#include <set>

namespace serpentine::snake {

bool addFirstFruit(Arena& arena, Cell cell) {
    const auto place = std::ranges::lower_bound(arena.firstFruit, cell, std::less{});
    if (place != arena.firstFruit.end() && *place == cell)
        return true;
    if (std::ssize(arena.firstFruit) == mostFruit)
        return false;
    arena.firstFruit.insert(place, cell);
    return true;
}

void setFirstFruit(Arena& arena, std::span<const PlacedItem> items) {
    arena.firstFruit.clear();
    std::set<int> groups;
    for (const PlacedItem& item : items)
        if ((item.item == Item::Fruit || item.item == Item::LockedFruit) &&
            std::ranges::count(arena.starts, item.cell, &Start::cell) == 0 &&
            groups.insert(item.spawnGroup).second)
            addFirstFruit(arena, item.cell);
}

} // namespace serpentine::snake

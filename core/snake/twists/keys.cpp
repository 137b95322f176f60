#include "core/snake/twists/twist.h"

namespace serpentine::snake {
namespace {

void lockFruit(Playfield& field, Spot fruit) {
    if (field.fertile().count() == 0)
        return;
    PlacedItem locked = field.placedAt(fruit);
    locked.item = Item::LockedFruit;
    field.replace(fruit, locked);
    field.place({.item = Item::Key,
                 .cell = field.terrain().cellOf(field.drawFrom(field.fertile())),
                 .spawnGroup = locked.spawnGroup});
}

void unlockFruit(Playfield& field, int /*snake*/, const PlacedItem& key) {
    for (PlacedItem item : field.items()) {
        if (item.item != Item::LockedFruit || item.spawnGroup != key.spawnGroup)
            continue;
        item.item = Item::Fruit;
        field.replace(field.terrain().spotOf(item.cell), item);
    }
}

} // namespace

/// Each fruit is locked until some snake takes its key.
const Twist twists::keys{.onFruitSpawned = lockFruit, .afterMeal = unlockFruit};

} // namespace serpentine::snake

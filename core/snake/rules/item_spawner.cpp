#include "core/snake/rules/item_spawner.h"

namespace serpentine::snake {
namespace {

std::vector<Item> itemsOf(Bonuses bonuses) {
    std::vector<Item> items;
    if (bonuses.golden)
        items.push_back(Item::Golden);
    if (bonuses.shrink)
        items.push_back(Item::Shrink);
    if (bonuses.slowDown)
        items.push_back(Item::SlowDown);
    return items;
}

void expire(Playfield& field, PlacedItem item) {
    field.report({.type = Event::Type::ItemExpired, .cell = item.cell, .item = item.item});
    field.remove(field.terrain().spotOf(item.cell));
}

void applyTwists(Playfield& field, Spot fruit, std::span<const Twist* const> twists) {
    for (const Twist* twist : twists)
        if (twist->onFruitSpawned)
            twist->onFruitSpawned(field, fruit);
}

} // namespace

ItemSpawner::ItemSpawner(const Playfield& field) : ticksToBonus_(field.rules().longestBonusWait) {}

void ItemSpawner::open(Playfield& field, std::span<const Twist* const> twists) {
    // All are placed before any twist acts, or a key or a toadstool could take the cell of one.
    std::vector<Spot> placed;
    for (const Cell cell : field.arena().firstFruit) {
        const Spot spot = field.terrain().spotOf(cell);
        if (field.terrain().size().contains(cell) && field.free().contains(spot)) {
            placeFruit(field, spot);
            placed.push_back(spot);
        }
    }
    for (const Spot spot : placed)
        applyTwists(field, spot, twists);
    growFruit(field, twists);
}

void ItemSpawner::restock(Playfield& field, std::span<const Twist* const> twists) {
    if (closed_)
        return;
    runBonus(field);
    growFruit(field, twists);
}

PlacedItem ItemSpawner::take(Playfield& field, Spot spot) {
    const PlacedItem item = field.placedAt(spot);
    field.remove(spot);
    if (bonus_ == spot)
        bonus_.reset();
    if (item.item != Item::Fruit)
        return item;
    --groupsOut_;
    for (auto index = std::ssize(field.items()) - 1; index >= 0; --index)
        if (field.items()[index].spawnGroup == item.spawnGroup)
            expire(field, field.items()[index]);
    return item;
}

void ItemSpawner::placeFruit(Playfield& field, Spot spot) {
    ++groupsOut_;
    field.place({.cell = field.terrain().cellOf(spot), .spawnGroup = ++groupsSpawned_});
}

void ItemSpawner::growFruit(Playfield& field, std::span<const Twist* const> twists) {
    while (groupsOut_ < field.arena().fruitCount && field.fertile().count() > 0) {
        const Spot spot = field.drawFrom(field.fertile());
        placeFruit(field, spot);
        applyTwists(field, spot, twists);
    }
}

/// There is one bonus at a time. This counts down its lifetime, or else the wait for the next.
void ItemSpawner::runBonus(Playfield& field) {
    const Bonuses bonuses = field.arena().bonuses;
    if (bonus_) {
        PlacedItem item = field.placedAt(*bonus_);
        if (--item.ticksLeft > 0)
            return field.replace(*bonus_, item);
        expire(field, item);
        bonus_.reset();
    } else if (bonuses != Bonuses{} && field.fertile().count() > 1 && --ticksToBonus_ == 0) {
        const int lifetime = field.terrain().size().width + field.terrain().size().height;
        const std::vector<Item> kinds = itemsOf(bonuses);
        const Item item = field.random().pick(kinds);
        bonus_ = field.drawFrom(field.fertile());
        field.place({item, field.terrain().cellOf(*bonus_), lifetime, lifetime});
        ticksToBonus_ =
            field.random().between(field.rules().shortestBonusWait, field.rules().longestBonusWait);
    }
}

} // namespace serpentine::snake

#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

namespace serpentine::snake {
namespace {

void growSecondFruit(Playfield& field, Spot fruit) {
    if (field.fertile().count() == 0)
        return;
    PlacedItem second = field.placedAt(fruit);
    second.cell = field.terrain().cellOf(field.drawFrom(field.fertile()));
    field.place(second);
}

/// The offset from the fruit that a snake steps into to the other fruit of the pair.
std::optional<Cell> leapOf(const Playfield& field, int snake, Direction heading) {
    const Spot to = field.terrain().step(field.headOf(snake), heading);
    if (to < 0 || field.itemAt(to) != Item::Fruit)
        return std::nullopt;
    const PlacedItem entered = field.placedAt(to);
    for (const PlacedItem& item : field.items())
        if (item.spawnGroup == entered.spawnGroup && item.item == Item::Fruit && item != entered)
            return item.cell - entered.cell;
    return std::nullopt;
}

/// Nothing unless the way in and the way out are both clear.
std::optional<Spot> landingOf(const Playfield& field, int snake, Direction heading, Cell leap) {
    const Terrain& terrain = field.terrain();
    const Spot to = terrain.step(field.headOf(snake), heading);
    if (to < 0 || field.vacantIn(to) > 0 || !terrain.size().contains(terrain.cellOf(to) + leap))
        return std::nullopt;
    const Spot landing = terrain.spotOf(terrain.cellOf(to) + leap);
    return terrain.isReachable(landing) && field.vacantIn(landing) == 0 ? std::optional(landing)
                                                                        : std::nullopt;
}

std::optional<Spot> warpThrough(const Playfield& field, int snake, Direction heading) {
    auto leap = leapOf(field, snake, heading);
    const auto partner = field.snakes()[snake].partner;
    if (!partner)
        return leap ? landingOf(field, snake, heading, *leap) : std::nullopt;
    // A snake and its reflection leap together or not at all, and so stay opposite each other.
    if (const auto theirs = leapOf(field, *partner, opposite(heading));
        theirs && (!leap || *partner < snake))
        leap = Cell{} - *theirs;
    if (!leap || !landingOf(field, *partner, opposite(heading), Cell{} - *leap))
        return std::nullopt;
    return landingOf(field, snake, heading, *leap);
}

void steadyAfterWarp(Playfield& field, int snake, const PlacedItem& item) {
    const int needed = field.rules().warning.around;
    if (item.item == Item::Fruit &&
        freeRun(field, snake, field.snakes()[snake].heading, needed) < needed)
        pauseAfterJump(field, snake);
}

} // namespace

/// Fruit grows in pairs. A head that goes into one comes out of the other.
const Twist twists::warp{
    .onFruitSpawned = growSecondFruit, .divert = warpThrough, .afterMeal = steadyAfterWarp};

} // namespace serpentine::snake

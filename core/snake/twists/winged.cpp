#include "core/snake/twists/fair_play.h"
#include "core/snake/twists/twist.h"

namespace serpentine::snake {
namespace {

/// Fruit hovers within this many steps of a head, or catching it would be a matter of luck.
constexpr int hoverSteps = 2;

void giveWings(Playfield& field, Spot spot) {
    constexpr std::array<Cell, 4> diagonals{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    PlacedItem fruit = field.placedAt(spot);
    fruit.flight = field.random().pick(diagonals);
    field.replace(spot, fruit);
}

/// The fruit's next step: straight on, or else a bounce. It never slips between two corners.
std::optional<Cell> nextFlight(const Playfield& field, const PlacedItem& fruit) {
    const Terrain& terrain = field.terrain();
    const auto isOpen = [&](Cell step) {
        const Cell cell = fruit.cell + step;
        return terrain.size().contains(cell) && field.fertile().contains(terrain.spotOf(cell));
    };
    const auto [x, y] = fruit.flight;
    for (const Cell step : {Cell{x, y}, Cell{-x, y}, Cell{x, -y}, Cell{-x, -y}})
        if (isOpen(step) && (isOpen({step.x, 0}) || isOpen({0, step.y})))
            return step;
    return std::nullopt;
}

void fly(Playfield& field) {
    if (field.ticks() % field.rules().motion.flightTicks != 0)
        return;
    for (PlacedItem fruit : field.items()) {
        if (fruit.flight == Cell{})
            continue;
        const Spot spot = field.terrain().spotOf(fruit.cell);
        const auto step =
            isWithinSteps(field, spot, hoverSteps) ? std::nullopt : nextFlight(field, fruit);
        fruit.flight = step.value_or(fruit.flight);
        fruit.flown = step.value_or(Cell{});
        fruit.cell = fruit.cell + fruit.flown;
        field.replace(spot, fruit);
    }
}

} // namespace

/// Fruit flies diagonally, slower than a snake.
const Twist twists::winged{.onFruitSpawned = giveWings, .afterMoves = fly};

} // namespace serpentine::snake

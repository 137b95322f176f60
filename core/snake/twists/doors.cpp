#include "core/snake/twists/twist.h"

#include <algorithm>
#include <utility>

namespace serpentine::snake {
namespace {

void hangDoors(Playfield& field) {
    const Tile shut = field.machinery().switched ? Tile::OpenDoor : Tile::Door;
    for (const Spot door : field.terrain().doors())
        field.setBar(door, Bar::Door, field.terrain().tileAt(door) == shut);
}

void moveDoors(Playfield& field) {
    Machinery& machinery = field.machinery();
    machinery.switched = !machinery.switched;
    machinery.shuttingTicks = field.rules().warning.rest;
    hangDoors(field);
    field.report({.type = Event::Type::DoorsMoved});
}

/// Switches side by side are one wide switch.
bool isPressed(const Playfield& field) {
    const auto isSwitch = [&field](Segment part) {
        return field.arena().tiles[part.cell] == Tile::Switch;
    };
    return std::ranges::any_of(field.snakes(), [&](const Snake& snake) {
        const std::optional neck = snake.length() > 1 ? snake.body[1] : snake.vacated;
        return snake.moved && isSwitch(snake.body.front()) && !(neck && isSwitch(*neck));
    });
}

void workDoors(Playfield& field) {
    Machinery& machinery = field.machinery();
    machinery.shuttingTicks = std::max(machinery.shuttingTicks - 1, 0);
    if (isPressed(field)) {
        // A press while timed doors are held only restarts their timer.
        if (std::exchange(machinery.heldTicks, field.arena().doorSteps) == 0)
            moveDoors(field);
    } else if (machinery.heldTicks > 0) {
        if (--machinery.heldTicks == 0)
            moveDoors(field);
    }
}

} // namespace

/// A switch opens the shut doors and shuts the open ones. A body slides out of a door that shuts.
const Twist twists::doors{.begin = hangDoors, .afterMoves = workDoors};

} // namespace serpentine::snake

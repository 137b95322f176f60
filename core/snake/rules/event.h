#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine::snake {

/// What a snake ran into.
enum class Crash : std::uint8_t {
    Wall, ///< Also a solid edge, a stone, a shut door, or a portal with no room at its exit.
    Itself,
    OtherSnake,
    HeadOn,
    Patrol,
    Poison,
};

/// Something that happened in a tick. Each comment lists the members that have a meaning.
struct Event {
    enum class Type : std::uint8_t {
        Ate,           ///< snake, cell, item
        Died,          ///< snake, cell (its head, which has not moved), crash, other
        Teleported,    ///< snake, cell (where it came out), portal (where it went in)
        ItemAppeared,  ///< cell, item
        ItemExpired,   ///< cell, item
        Won,           ///< none: the goal is met, or the board is full
        StoneFell,     ///< cell
        StoneCrumbled, ///< cell
        DoorsMoved,    ///< none
        Reversed,      ///< snake, cell (its new head)
        CameBack,      ///< snake, cell
    };

    Type type = Type::Ate;
    int snake = 0; ///< From 0.
    Cell cell;
    Item item = Item::Fruit;
    Crash crash = Crash::Wall;
    Cell portal;
    std::optional<int> other; ///< The other snake that it ran into.

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace serpentine::snake

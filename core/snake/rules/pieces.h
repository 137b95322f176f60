#pragma once

#include "core/base/state_hash.h"
#include "core/snake/rules/arena.h"

#include <deque>

namespace serpentine::snake {

struct Segment {
    Cell cell;
    Direction heading = Direction::Right; ///< In which the head entered this cell.

    friend bool operator==(Segment, Segment) = default;

    void hashInto(StateHash& hash) const { hash.add(cell, heading); }
};

struct Snake {
    std::deque<Segment> body;             ///< Head first. A dead snake keeps it, for show only.
    Direction heading = Direction::Right; ///< Of the next step; for a dead snake, of the fatal one.
    std::optional<Segment> vacated;       ///< What the tail left on the last tick.
    int growth = 0;                       ///< Cells that it has yet to grow by.
    int score = 0;
    int fruit = 0;
    bool alive = true;
    bool moved = false; ///< Its head took a step on the last tick.
    int resting = 0;    ///< Ticks before it moves again.
    int petrified = 0;  ///< Cells, from the tail, that turn to stone as it leaves them.
    /// A snake and its reflection name each other. They turn, grow, wait and die together.
    std::optional<int> partner;
    bool isReflection = false; ///< Nobody steers it, and its partner gets its points.
    bool comesBack = false;    ///< It respawns after dying.
    int awayTicks = 0;         ///< Ticks since it died.

    friend bool operator==(const Snake&, const Snake&) = default;

    Cell head() const { return body.front().cell; }
    int length() const { return static_cast<int>(body.size()); }
    /// False for the way back into the neck.
    bool canHead(Direction direction) const {
        return length() == 1 || direction != opposite(body.front().heading);
    }

    void hashInto(StateHash& hash) const {
        hash.add(body, heading, vacated, growth, score, fruit, alive, moved, resting, petrified,
                 partner, isReflection, comesBack, awayTicks);
    }
};

struct PlacedItem {
    Item item = Item::Fruit;
    Cell cell;
    int lifetime = 0; ///< In ticks; 0 for one that stays, as fruit does.
    int ticksLeft = 0;
    /// A group id above 0, shared by a fruit and the items that spawn and vanish with it.
    int spawnGroup = 0;
    Cell flight; ///< The diagonal step that a winged fruit takes next.
    Cell flown;  ///< The step that it last took; zero while it hovers.

    friend bool operator==(const PlacedItem&, const PlacedItem&) = default;

    void hashInto(StateHash& hash) const {
        hash.add(item, cell, lifetime, ticksLeft, spawnGroup, flight, flown);
    }
};

struct Walker {
    Patrol patrol;
    bool moved = false; ///< Whether the patrol moved on its last turn.

    void hashInto(StateHash& hash) const { hash.add(patrol.cell, patrol.heading, moved); }
};

/// The arena's moving parts.
struct Machinery {
    std::vector<Walker> walkers;
    bool switched = false; ///< The doors are toggled from their starting positions.
    int heldTicks = 0;     ///< Until they swing back; 0 if they stay.
    int shuttingTicks = 0; ///< For this long, a head still gets through a door that has shut.

    void hashInto(StateHash& hash) const { hash.add(walkers, switched, heldTicks, shuttingTicks); }
};

} // namespace serpentine::snake

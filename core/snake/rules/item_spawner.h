#pragma once

#include "core/base/state_hash.h"
#include "core/snake/twists/twist.h"

#include <span>

namespace serpentine::snake {

/// Keeps a field supplied with fruit and bonuses.
class ItemSpawner {
public:
    explicit ItemSpawner(const Playfield& field);

    /// Places the fruit that a round starts with. The arena's first fruit count toward its fruit
    /// at once, so no more grow until fewer than that are left.
    void open(Playfield& field, std::span<const Twist* const> twists);
    /// Stops any more items from spawning.
    void close() { closed_ = true; }
    /// Call it once a tick.
    void restock(Playfield& field, std::span<const Twist* const> twists);
    /// Removes an item that is being eaten and, for a fruit, the items that spawned with it.
    PlacedItem take(Playfield& field, Spot spot);

    void hashInto(StateHash& hash) const {
        hash.add(groupsOut_, groupsSpawned_, ticksToBonus_, bonus_, closed_);
    }

private:
    void placeFruit(Playfield& field, Spot spot);
    void growFruit(Playfield& field, std::span<const Twist* const> twists);
    void runBonus(Playfield& field);

    int groupsOut_ = 0;
    int groupsSpawned_ = 0;
    int ticksToBonus_;
    std::optional<Spot> bonus_;
    bool closed_ = false;
};

} // namespace serpentine::snake

#pragma once

#include "core/snake/rules/playfield.h"

namespace serpentine::snake {

/// A mechanic that World applies on top of the plain game: a variant, or a kind of moving part. It
/// has no state, and sets only the hooks that it needs.
struct Twist {
    /// Called when the snakes are on the field, before any fruit spawns.
    void (*begin)(Playfield& field) = nullptr;
    /// Called when a fruit has spawned on this spot.
    void (*onFruitSpawned)(Playfield& field, Spot fruit) = nullptr;
    /// Where a head ends up, if not where the terrain leads it.
    std::optional<Spot> (*divert)(const Playfield& field, int snake, Direction heading) = nullptr;
    /// Called for a snake that would crash. If this hook is set, the snake stops instead.
    void (*bump)(Playfield& field, int snake) = nullptr;
    /// Called after an item is eaten. The item, and any that vanish with it, are already gone.
    void (*afterMeal)(Playfield& field, int snake, const PlacedItem& item) = nullptr;
    /// Called after the snakes have moved and eaten, before new fruit spawns.
    void (*afterMoves)(Playfield& field) = nullptr;
};

namespace twists {

extern const Twist rubble;
extern const Twist statue;
extern const Twist poison;
extern const Twist keys;
extern const Twist winged;
extern const Twist twin;
extern const Twist warp;
extern const Twist mirror;
extern const Twist peaceful;

extern const Twist doors;
extern const Twist patrols;
extern const Twist rivalry;

} // namespace twists

/// The twists for a field whose snakes are in place, in the order in which they apply.
std::vector<const Twist*> twistsOf(const Playfield& field);

} // namespace serpentine::snake

#pragma once

#include "core/snake/rules/playfield.h"

namespace serpentine::snake {

/// A rule that World applies on top of the plain game: a variant, or a kind of moving part. It
/// keeps nothing of its own, and sets only the hooks that it needs.
struct Twist {
    /// The snakes are on the field, and no fruit yet.
    void (*begin)(Playfield& field) = nullptr;
    /// A fruit has grown on this spot.
    void (*garnish)(Playfield& field, Spot fruit) = nullptr;
    /// Where a head ends up, if not where the terrain leads it.
    std::optional<Spot> (*divert)(const Playfield& field, int snake, Direction heading) = nullptr;
    /// With this hook, a snake that would crash stays where it is.
    void (*bump)(Playfield& field, int snake) = nullptr;
    /// The item, and all that came with it, is gone already.
    void (*afterMeal)(Playfield& field, int snake, const PlacedItem& item) = nullptr;
    /// The snakes have moved and eaten, and no fruit has grown back yet.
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

/// Those of a field whose snakes are in place, in the order in which they apply.
std::vector<const Twist*> twistsOf(const Playfield& field);

} // namespace serpentine::snake

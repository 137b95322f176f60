#pragma once

#include <cstdint>

namespace serpentine {

/// What stands on a cell of an arena.
enum class Marker : std::uint8_t { None, Start, Patrol, Fruit, TwoWay, OneWay, RandomPortal };

/// What a cell holds, in just enough detail to tell what an edit has lost.
struct Contents {
    int ground = 0; ///< Any number that tells tiles or pieces apart; 0 where nothing is drawn.
    Marker marker = Marker::None;
    bool isLoose = false; ///< A portal that has no other end.
};

} // namespace serpentine

#pragma once

#include "core/snake/rules/pieces.h"

#include <span>

namespace serpentine::snake {

/// Keeps the fruit in reading order, and one to a cell. False if the arena can have no more.
bool addFirstFruit(Arena& arena, Cell cell);

/// Makes the fruit among a round's items the arena's first fruit. What a variant grows with a fruit
/// is left out, since it will grow again.
void setFirstFruit(Arena& arena, std::span<const PlacedItem> items);

} // namespace serpentine::snake

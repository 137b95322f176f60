#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine::snake {

/// The cells where a snake could eat fruit only by dying, in reading order. Empty if fruit has
/// nowhere else to appear.
std::vector<Cell> deadEndsOf(const Arena& arena);

/// Turns the dead ends into barren floor, where no fruit appears.
void sealDeadEnds(Arena& arena);

} // namespace serpentine::snake

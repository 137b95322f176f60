#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine::snake {

/// The cells where fruit could be eaten only by dying, in reading order. None if there is no other
/// place for it.
std::vector<Cell> deadEndsOf(const Arena& arena);

/// Makes them barren.
void sealDeadEnds(Arena& arena);

} // namespace serpentine::snake

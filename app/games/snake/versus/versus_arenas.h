#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine {

/// A shipped arena of Versus comes in three sizes. This picks the smallest that has a start for
/// each snake, since its cells are the largest on the screen. Any other arena comes back as it is.
snake::Arena versusArenaFor(int snakes, const snake::Arena& arena);

} // namespace serpentine

#pragma once

#include "core/snake/rules/rules.h"

#include <cstdint>

namespace serpentine::snake {

/// An arena with no walls and one start.
Arena openArena(Size size, Edges edges);

/// A symmetrical arena with a pair of portals and no dead ends, the same for a seed everywhere.
Arena dailyArena(const Rules& rules, std::uint64_t seed);

} // namespace serpentine::snake

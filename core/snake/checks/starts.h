#pragma once

#include "core/snake/rules/terrain.h"

namespace serpentine::snake {

/// The heading with the longest clear run from a cell; none if the cell is walled in.
std::optional<Direction> clearestHeading(const Terrain& terrain, Cell cell);

/// The arena with at least `count` starts, the new ones in the open and far from the others.
/// Nothing if there is no room for them.
std::optional<Arena> withStarts(Arena arena, int count);

} // namespace serpentine::snake

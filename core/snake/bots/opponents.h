#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// The living snake whose head is nearest to this one's, ignoring walls.
std::optional<int> nearestOpponent(const World& world, int snake);
/// Whether another head can be on this spot after the next step.
bool opponentCanEnter(const World& world, int snake, Spot spot);

} // namespace serpentine::snake

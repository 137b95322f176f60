#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// How much a bot likes each of the four steps for its own sake, by Direction.
using Leanings = std::array<int, allDirections.size()>;

/// What being one step nearer to an item is worth to a bot, in cells of territory. Leanings are in
/// the same unit.
inline constexpr int cellsPerStep = 24;

/// What a rival's habit makes of each step. It only chooses between steps that are equally safe.
Leanings leaningsOf(Rival rival, const World& world, int snake);

} // namespace serpentine::snake

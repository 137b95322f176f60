#pragma once

#include "core/snake/streets.h"

namespace serpentine::snake {

/// The spots that a head enters, step by step.
using Route = std::vector<Spot>;

/// A way along the streets to an item, for a world's only snake, which the streets must carry and
/// which must have uncoiled. There always is one, if there is an item.
///
/// The shortest way tends to wall off free cells, and fruit that falls there costs a lap of the
/// whole body. So the planner tries detours, and judges each by its length together with the mean
/// distance, from where it ends, of the cells on which the next fruit may fall.
Route planRoute(const Streets& streets, const World& world);

} // namespace serpentine::snake

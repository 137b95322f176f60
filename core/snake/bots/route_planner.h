#pragma once

#include "core/snake/bots/route_search.h"

namespace serpentine::snake {

/// A way along the streets to a fruit, for a world's only snake, which the streets must carry and
/// which must have uncoiled. It is empty only if no fruit is out.
///
/// The shortest way is seldom the best: what counts as much is the board that it leaves behind. So
/// the planner tries the other exit at one fork after another, and judges each route by its length
/// together with the distances, from its end, of the cells on which the next fruit may fall.
Route planRoute(const Streets& streets, const World& world);

} // namespace serpentine::snake

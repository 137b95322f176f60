#pragma once

#include "core/snake/bots/route_search.h"

namespace serpentine::snake {

/// Plans a route along the streets to a fruit, for a world's only snake. The snake must lie on the
/// streets and must not be growing. The route is empty only if there is no fruit.
///
/// The shortest way is seldom the best: what counts as much is the board that it leaves behind. So
/// the planner tries the other exit at one fork after another, and judges each route by its length
/// together with the distances, from its end, of the cells on which the next fruit may fall.
Route planRoute(const Streets& streets, const World& world);

} // namespace serpentine::snake

#pragma once

#include "resources/art/scenery.h"

namespace serpentine {

/// The scenery of a game that began in `first`, once this many levels have been climbed. It goes
/// round all the landscapes, and then round again in other tints.
Scenery sceneryAfter(const Scenery& first, int levelsClimbed);

} // namespace serpentine

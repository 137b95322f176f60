#pragma once

#include "resources/art/snake/snake_art.h"

#include <vector>

namespace serpentine {

namespace snake {
class World;
}

/// By the rules a snake starts as one cell and uncoils. It is shown whole all the same, with the
/// rest of it lying behind its start. That part is only a picture, and is in nobody's way.
///
/// While the snake uncoils, this adds that part to its track, with one more cell for the tail to
/// glide out of if there is room. It returns how many cells longer the snake then looks.
int addStartingBody(std::vector<TrackCell>& track, const snake::World& world, int snake);

} // namespace serpentine

#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine::snake {

/// A hash of all that affects play, which leaves out the title, author and note. Scores are stored
/// under it, so it must stay the same from release to release.
std::string fingerprintOf(const Arena& arena);

} // namespace serpentine::snake

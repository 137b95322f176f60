#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine::snake {

/// Names what affects play, whatever the title and author. Scores are stored under it, so it stays
/// the same from release to release.
std::string fingerprintOf(const Arena& arena);

} // namespace serpentine::snake

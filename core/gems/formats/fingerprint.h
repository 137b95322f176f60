#pragma once

#include "core/gems/rules/design.h"

namespace serpentine::gems {

/// Names what affects play, whatever the title, author and note. Scores are stored under it, so it
/// stays the same from release to release.
std::string fingerprintOf(const Design& design);

} // namespace serpentine::gems

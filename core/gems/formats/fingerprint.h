#pragma once

#include "core/gems/rules/design.h"

namespace serpentine::gems {

/// A hash of all that affects play, which leaves out the title, author and note. Scores are stored
/// under it, so it must stay the same from release to release.
std::string fingerprintOf(const Design& design);

} // namespace serpentine::gems

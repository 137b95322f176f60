#pragma once

#include "core/gems/rules/design.h"

namespace serpentine::gems {

/// The board cut to the form that is drawn on it, so that nothing falls at the start. Empty cells
/// become holes, and rows and columns of them at the edges go. Bare ice is given a random gem.
Design framed(Design design);

} // namespace serpentine::gems

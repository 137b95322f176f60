#pragma once

#include "core/gems/rules/booster.h"
#include "resources/art/picture.h"

namespace serpentine {

/// It fills the square in the middle of its area, and is made to lie on a round button.
Picture boosterPicture(gems::Booster booster);

} // namespace serpentine

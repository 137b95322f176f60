#pragma once

#include "app/game/progress/look_table.h"
#include "resources/art/picture.h"

namespace serpentine {

Picture pictureOf(const Look& look);
/// For where there is little room.
Picture iconOf(const Look& look);

} // namespace serpentine

#pragma once

#include "app/game/catalogue/together_info.h"

namespace serpentine {

/// Versus, as a lobby offers it.
TogetherInfo versusTogether();

} // namespace serpentine

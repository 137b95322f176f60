#pragma once

#include "app/game/catalogue/together_info.h"

namespace serpentine {

/// The duel, as a lobby offers it.
TogetherInfo duelTogether();

} // namespace serpentine

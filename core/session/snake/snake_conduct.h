#pragma once

#include "core/session/conduct.h"
#include "core/session/recording.h"

namespace serpentine::snake {

Conduct conductOf(const Recording& recording);

} // namespace serpentine::snake

#pragma once

#include "core/session/conduct.h"
#include "core/session/recording.h"

namespace serpentine::gems {

Conduct conductOf(const Recording& recording);

} // namespace serpentine::gems

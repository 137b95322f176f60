#pragma once

#include "core/session/assist_info.h"
#include "core/session/recording.h"

namespace serpentine::gems {

AssistInfo assistInfoOf(const Recording& recording);

} // namespace serpentine::gems

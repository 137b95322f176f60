#pragma once

#include "core/session/assist_info.h"
#include "core/session/recording.h"

namespace serpentine::snake {

AssistInfo assistInfoOf(const Recording& recording);

} // namespace serpentine::snake

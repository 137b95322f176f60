#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"

#include <string>
#include <string_view>

namespace serpentine {

/// Reads the text of a `.replay` file. Whether its inputs are legal shows only when it is played.
Result<Recording> parseReplay(std::string_view text);

std::string replayText(const Recording& recording);

} // namespace serpentine

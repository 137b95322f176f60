#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"

#include <array>
#include <string>
#include <string_view>

namespace serpentine {

/// The values that Setup::game can have.
inline constexpr std::array<std::string_view, 2> gameNames{"gems", "snake"};

/// Reads the text of a `.replay` file. Whether its inputs are legal shows only when it is played.
Result<Recording> parseReplay(std::string_view text);

std::string replayText(const Recording& recording);

} // namespace serpentine

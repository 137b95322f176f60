#pragma once

#include "core/base/result.h"
#include "core/gems/rules/design.h"

#include <string_view>

namespace serpentine::gems {

/// The first bytes of every Bejeweled 2 puzzle.
inline constexpr std::string_view bpzSignature = "\xbf\x13\x3f\x03";

/// Reads a Bejeweled 2 puzzle. The file holds no real title, so the caller gives it one.
Result<Design> parseBpz(std::string_view bytes);

} // namespace serpentine::gems

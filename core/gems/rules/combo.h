#pragma once

#include <cstdint>

namespace serpentine::gems {

/// The larger blast of two special gems that were swapped.
enum class Combo : std::uint8_t {
    None,
    WideSquare, ///< Two bomb gems: 5x5 around each.
    WideCross,  ///< A bomb gem and a cross gem: three rows and three columns through the cross.
    Star,       ///< Two cross gems: each takes its diagonals too.
};

} // namespace serpentine::gems

#pragma once

#include "core/gems/rules/design.h"
#include "core/gems/rules/rules.h"

namespace serpentine::gems {

/// The board of the Daily whose seed is `day`.
Design dailyDesign(const Rules& rules, std::uint64_t day);

} // namespace serpentine::gems

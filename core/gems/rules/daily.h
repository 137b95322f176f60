#pragma once

#include "core/gems/rules/design.h"
#include "core/gems/rules/rules.h"

namespace serpentine::gems {

/// The board of the Daily whose seed is `day`, a date such as 20270131. It is part of the rules:
/// a stored Daily is refused unless this gives its board again.
Design dailyDesign(const Rules& rules, std::uint64_t day);

} // namespace serpentine::gems

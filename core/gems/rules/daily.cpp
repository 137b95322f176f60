#include "core/gems/rules/daily.h"

namespace serpentine::gems {

Design dailyDesign(const Rules& rules, std::uint64_t /*day*/) {
    return {.moveLimit = rules.dailyMoves};
}

} // namespace serpentine::gems

#pragma once

#include "core/snake/rules/rules.h"

#include <functional>

/// What a Daily's score is measured against. Stored Dailies depend on the bots that work it out, so
/// a change to how those play needs a new version of the rules.
namespace serpentine::snake {

/// The scores that earn bronze, silver and gold.
using Targets = std::array<int, 3>;

inline constexpr int leastSilver = 15;
inline constexpr int mostSilver = 60;

constexpr bool hasMedals(const Rules& rules) {
    return rules.daily.stepLimit > 0;
}

/// The score to beat. Where there are medals, beating it earns silver. It takes many bot games,
/// and means nothing if they were cancelled.
int dailyPar(const Rules& rules, std::uint64_t day, const std::function<bool()>& cancelled = {});

constexpr Targets targetsFor(int par) {
    const int silver = par + 1;
    return {silver / 2, silver, silver * 4 / 3};
}

} // namespace serpentine::snake

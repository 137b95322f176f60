#pragma once

#include <algorithm>
#include <cstdint>

namespace serpentine {

/// From 0 for none to 3 for gold, given the scores that earn bronze, silver and gold.
template <std::ranges::random_access_range Scores>
constexpr int medalFor(std::int64_t score, const Scores& targets) {
    return static_cast<int>(std::ranges::upper_bound(targets, score) - targets.begin());
}

} // namespace serpentine

#pragma once

#include "core/gems/rules/rules.h"

#include <cstdint>
#include <optional>

/// Star ratings, from one to three, for a game that was won.
namespace serpentine::gems {

/// Where the shortest solution is not known, any solution earns two.
constexpr int puzzleStars(const Rules& rules, int moves, std::optional<int> shortest) {
    if (shortest && moves <= *shortest)
        return 3;
    return !shortest || moves <= *shortest + rules.stars.extraMovesForTwo ? 2 : 1;
}

/// The stars for finishing with `left` of a limit to spare, in any unit. A limit of 0 is none.
constexpr int limitStars(const Rules& rules, std::int64_t left, std::int64_t limit) {
    if (100 * left >= rules.stars.sparePercentForThree * limit)
        return 3;
    return 100 * left >= rules.stars.sparePercentForTwo * limit ? 2 : 1;
}

/// How much of a limit must be left for two stars, or for three.
constexpr int spareFor(const Rules& rules, int stars, int limit) {
    const int percent =
        stars > 2 ? rules.stars.sparePercentForThree : rules.stars.sparePercentForTwo;
    return (percent * limit + 99) / 100;
}

/// How much of a limit a win may use for two stars, or for three.
constexpr int mostFor(const Rules& rules, int stars, int limit) {
    return limit - spareFor(rules, stars, limit);
}

} // namespace serpentine::gems

#pragma once

#include <cstdint>
#include <string>

namespace serpentine {

class FieldReader;

/// A board's star thresholds: the most moves or steps in which a win earns two or three stars.
struct StarMarks {
    static constexpr int largest = 99'999;

    int two = 0; ///< In both fields, 0 means that there is no threshold.
    int three = 0;

    friend constexpr bool operator==(StarMarks, StarMarks) = default;

    constexpr bool any() const { return two > 0 || three > 0; }
    constexpr int starsFor(std::int64_t taken) const {
        if (taken <= three)
            return 3;
        return two == 0 || taken <= two ? 2 : 1;
    }
};

/// The keys `two-stars` and `three-stars`.
StarMarks takeStarMarks(FieldReader& fields);
std::string starMarkLines(StarMarks marks);

} // namespace serpentine

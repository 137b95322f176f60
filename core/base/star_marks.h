#pragma once

#include <cstdint>
#include <string>

namespace serpentine {

class FieldReader;

/// A board's own terms for stars: the most moves or steps in which a win earns two, and three.
struct StarMarks {
    static constexpr int largest = 99'999;

    int two = 0; ///< 0 for no mark, and likewise the next.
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

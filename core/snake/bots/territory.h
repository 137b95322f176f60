#pragma once

#include "core/snake/rules/playfield.h"

namespace serpentine::snake {

/// What one snake can get to before any other.
struct Claim {
    static constexpr int noItem = 1'000'000;

    int cells = 0;
    int toItem = noItem; ///< In steps.
    /// The territory includes a cell that a body is leaving, so it will keep growing.
    bool followsABody = false;
};

/// Shares an arena out among the living snakes, by a flood from all their heads at once.
class Territory {
public:
    /// One claim for each snake, valid until the next call. A cell that two reach at the same step
    /// is nobody's. It looks at about `most` cells.
    const std::vector<Claim>& share(const Playfield& field, int most);

private:
    struct Mark {
        int steps = 0; ///< 0 for a cell not seen.
        int snake = 0;
    };

    void spread(const Playfield& field, Spot from, Mark mark);

    std::vector<Claim> claims_;
    std::vector<Mark> marks_;
    std::vector<Spot> queue_;
};

} // namespace serpentine::snake

#pragma once

#include "core/snake/rules/arena.h"

namespace serpentine::snake {

/// The arena as Versus plays it: without its goal and rivals, and without the variants that suit
/// only one player.
Arena asMatchArena(Arena arena);

/// Whether an arena's starts favour any snake.
struct Fairness {
    std::vector<int> ground; ///< For each start, the cells that are nearest to it.
    /// The first start from which a snake that is not steered crashes within a few steps.
    std::optional<int> doomed;

    /// The smallest `ground` as a percentage of the largest.
    int percent() const;
    bool isFair() const;
};

/// The arena must be playable.
Fairness fairnessOf(const Arena& arena);

} // namespace serpentine::snake

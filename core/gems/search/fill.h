#pragma once

#include "core/base/balance.h"
#include "core/gems/rules/design.h"

#include <functional>
#include <optional>

namespace serpentine::gems {

inline constexpr int mostFillMoves = 20;

/// The board as a puzzle: no refill, and to be cleared. Nothing if it has another goal.
std::optional<Design> asPuzzle(Design design);

/// No colouring of the puzzle takes more moves than this, or than `mostFillMoves`.
int mostMovesIn(const Design& puzzle);

struct FillWish {
    int moves = 0; ///< Of the shortest solution; 0 for any number.
    std::uint64_t seed = 0;
    std::optional<Difficulty> difficulty;
};

struct Filling {
    Design puzzle;
    int moves = 0;         ///< Of the shortest solution that was found.
    bool shortest = false; ///< It is proved, as it always is where the wish gives the moves.
    Difficulty difficulty = Difficulty::Easy;
};

/// The puzzle with a colour for each cell that is still to be dealt. Its difficulty is the nearest
/// to the wish that a few seconds' work finds, and a wish always gives the same one. Nothing if no
/// solvable colouring of the length is found, or once `cancelled` says so.
std::optional<Filling> filledPuzzle(const Design& puzzle, const FillWish& wish,
                                    const std::function<bool()>& cancelled = {});

} // namespace serpentine::gems

#pragma once

#include "core/gems/rules/design.h"

#include <functional>
#include <optional>

namespace serpentine::gems {

inline constexpr int mostFillMoves = 20;

/// The board as a puzzle: no refill, and to be cleared. Nothing if it has another goal.
std::optional<Design> asPuzzle(Design design);

/// No colouring of the puzzle takes more moves than this, or than `mostFillMoves`.
int mostMovesIn(const Design& puzzle);

/// The puzzle with a colour for each cell that is still to be dealt, such that its shortest
/// solution is proved to have exactly `moves` moves. A seed always gives the same one. Nothing if
/// a few seconds' work finds none, or once `cancelled` says so.
std::optional<Design> filledPuzzle(const Design& puzzle, int moves, std::uint64_t seed,
                                   const std::function<bool()>& cancelled = {});

} // namespace serpentine::gems

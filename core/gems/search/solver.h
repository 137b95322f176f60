#pragma once

#include "core/base/pipeline.h"
#include "core/gems/rules/game.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <optional>
#include <vector>

namespace serpentine::gems {

struct SolverLimits {
    /// How many moves the search may try: a few seconds' work by default.
    std::int64_t nodes = 20'000'000;
    std::size_t memoryBytes = std::size_t{512} << 20;
    /// Asked every thousand nodes or so, on the searching thread. The search then returns the
    /// best that it has.
    std::function<bool()> cancelled;
    /// If set, other threads share a long search, with the very same result.
    Pipeline* pipeline = nullptr;
    /// Where the large tables come from.
    std::pmr::memory_resource* memory = std::pmr::new_delete_resource();
};

enum class Verdict : std::uint8_t {
    Solved,
    Impossible, ///< Proved.
    Unknown,    ///< A limit was reached first, or the board refills.
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    std::vector<Move> moves; ///< When solved: they empty the board.
    bool shortest = false;   ///< It is proved that fewer moves cannot.
    std::int64_t nodes = 0;
};

/// Looks for the fewest moves that empty a board without refill.
Solution solve(const Board& board, const SolverLimits& limits = {});
/// Within the moves that the game has left.
Solution solve(const Game& game, const SolverLimits& limits = {});
/// From the start, within the move limit. Cells to be dealt come from its seed, or from seed 0.
Solution solve(const Design& design, const SolverLimits& limits = {});

struct FirstMove {
    Move move;
    Verdict verdict = Verdict::Unknown; ///< Solved: the board can still be emptied after it.
};

/// Every legal move, and whether it still wins. The moves share the node budget.
std::vector<FirstMove> firstMoves(const Game& game, const SolverLimits& limits = {});
std::vector<FirstMove> firstMoves(const Design& design, const SolverLimits& limits = {});

} // namespace serpentine::gems

#pragma once

#include "core/gems/engine/position_set.h"

#include <vector>

namespace serpentine::gems::engine {

/// Some positions, and where their moves lead. A `MoveGraph` prepares it, a `MovePlayer` plays it,
/// and the graph absorbs it. Playing writes to nothing else, not even a cache line of another
/// batch, so any thread can do that.
struct alignas(128) MoveBatch {
    using Id = PositionSet::Id;

    struct Parent {
        const Word* key =
            nullptr; ///< Null if the graph remembers its moves, so they are not played.
        Id id = 0;
        /// The legal moves, in the order of `Swaps`, up to the first that empties the board.
        std::uint16_t moves = 0;
        /// Those that lead on. There are none after the last move, and a lost position is left out.
        std::uint16_t children = 0;
        bool wins = false; ///< Then it ends the batch.
    };

    struct Child {
        PositionSet::Hash hash = 0;
        std::int16_t burden = 0; ///< The search's heuristic: lower is more promising.
        std::uint16_t move = 0;  ///< Its place among the parent's moves.
    };

    bool lastMove = false;
    std::vector<Parent> parents;
    std::vector<Child> children;
    std::vector<Word> childKeys; ///< May be longer than the children need.
};

} // namespace serpentine::gems::engine

#pragma once

#include "core/gems/engine/move_batch.h"
#include "core/gems/rules/move.h"

#include <memory>
#include <vector>

namespace serpentine::gems {
class Board;
}

namespace serpentine::gems::engine {

/// All that the solver knows of the rules: it plays the positions of one game without refill, given
/// as keys. It never changes, so threads can share it.
class MovePlayer {
public:
    /// A burden lies between -2 and 4 for each piece.
    static constexpr int lightestPiece = -2;
    static constexpr int heaviestPiece = 4;

    /// The board must neither refill nor be cleared.
    static std::unique_ptr<const MovePlayer> startingAt(const Board& board);
    virtual ~MovePlayer() = default;

    virtual std::vector<Word> startKey() const = 0;
    virtual int pieceCount() const = 0;
    /// A position's legal move, by its place in the order of `Swaps`.
    virtual Move moveAt(PositionSet::Key key, int place) const = 0;
    virtual void play(MoveBatch& batch) const = 0;
};

} // namespace serpentine::gems::engine

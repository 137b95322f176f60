#pragma once

#include "core/base/state_hash.h"
#include "core/gems/rules/board.h"

namespace serpentine::gems {

/// Quarry: when the top row of earth is dug away, the board moves down and the clock gains time.
/// Each row buys less than the last, so the game ends however fast it is played.
class Quarry {
public:
    /// How many rows of earth lie at the bottom of the board after every move.
    static constexpr int earthRows = 3;

    /// The starting board of a Quarry game.
    static Design design(const Rules& rules);

    friend bool operator==(const Quarry&, const Quarry&) = default;

    /// In rows dug.
    int depth() const { return depth_; }
    /// The seconds that digging the next row adds to the clock.
    int rowSeconds(const Rules& rules) const {
        return std::max(0, rules.quarryRowSeconds - depth_);
    }
    /// How many cells of the top row of earth must still be dug.
    static int cellsToDig(const Grid<Piece>& pieces);

    /// Returns the seconds won.
    int afterMove(const Rules& rules, Board& board, Random& random, Turn* turn);

    void hashInto(StateHash& hash) const { hash.add(depth_); }

private:
    void descend(Grid<Piece>& pieces, Random& random);

    int depth_ = 0;
};

} // namespace serpentine::gems

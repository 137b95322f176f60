#pragma once

#include "core/gems/rules/game.h"
#include "core/gems/rules/turn.h"

#include <deque>

namespace serpentine {

/// A game's score and counters as far as the animation has got. A move resolves at once, but its
/// points and pieces count only as each step is shown.
class ShownStats {
public:
    explicit ShownStats(const gems::Game& game) : settled_(game) { jumpTo(game); }

    void jumpTo(const gems::Game& game);
    /// Notes that a turn has been queued. `game` is the state after that turn.
    void expect(const gems::Game& game) { coming_.push_back(game); }
    void add(const gems::Step& step);
    /// The oldest of the expected turns has been shown in full.
    void endTurn();

    /// Returns the game as it was after the last turn that has been shown in full.
    const gems::Game& settled() const { return settled_; }
    const Grid<gems::Piece>& pieces() const { return pieces_; }
    std::int64_t score() const;
    /// It drops as soon as a move is made, and counts down to 0 in a finale. Nothing without a
    /// limit.
    std::optional<int> movesLeft() const;
    int pieceCount() const;
    int count(gems::Target target) const;
    int stillToCollect(gems::Colour colour) const;
    gems::Progress levelProgress() const;
    /// These two are for a duel. The moves are those of the side whose turn is being shown.
    gems::Duel::Side duelSide(int seat) const;
    int movesLeftInTurn() const;

private:
    const gems::Game& next() const { return coming_.empty() ? settled_ : coming_.front(); }
    void settleAt(const gems::Game& game);

    gems::Game settled_;
    std::deque<gems::Game> coming_;
    Grid<gems::Piece> pieces_;
    // These count only the turn that is being animated.
    std::int64_t points_ = 0;
    int removed_ = 0;
    int movesBlasted_ = 0;
    std::array<int, gems::colourCount> gems_{};
};

} // namespace serpentine

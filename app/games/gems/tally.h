#pragma once

#include "core/gems/rules/game.h"
#include "core/gems/rules/turn.h"

#include <deque>

namespace serpentine {

/// The figures of a game as far as the picture has got. A move resolves at once, but its points and
/// its pieces count only as each step is shown.
class Tally {
public:
    explicit Tally(const gems::Game& game) : settled_(game) { jumpTo(game); }

    void jumpTo(const gems::Game& game);
    /// A turn has been queued, which leads to this.
    void expect(const gems::Game& game) { coming_.push_back(game); }
    void add(const gems::Step& step);
    /// The oldest of the expected turns has been shown in full.
    void endTurn();

    /// As it was after the last turn that has been shown in full.
    const gems::Game& settled() const { return settled_; }
    const Grid<gems::Piece>& pieces() const { return pieces_; }
    std::int64_t score() const;
    int pieceCount() const;
    int count(gems::Target target) const;
    int stillToCollect(gems::Colour colour) const;
    gems::Progress levelProgress() const;

private:
    const gems::Game& next() const { return coming_.empty() ? settled_ : coming_.front(); }
    void settleAt(const gems::Game& game);

    gems::Game settled_;
    std::deque<gems::Game> coming_;
    Grid<gems::Piece> pieces_;
    // In the turn that is being shown.
    std::int64_t points_ = 0;
    int removed_ = 0;
    std::array<int, gems::colourCount> gems_{};
};

} // namespace serpentine

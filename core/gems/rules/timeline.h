#pragma once

#include "core/base/state_hash.h"
#include "core/gems/rules/game.h"

#include <deque>
#include <vector>

namespace serpentine::gems {

/// A game with unlimited undo and redo. It keeps the moves, the latest positions and a few older
/// ones, and plays the others again when asked: a million moves fit in some tens of megabytes.
class Timeline {
public:
    explicit Timeline(const Game& start) : milestones_{start}, recent_{start} {}

    const Game& now() const { return recent_.back(); }
    /// Lets the clock or a booster change the game. Undo would lose such changes, so use it only
    /// without undo.
    Game& amend() { return recent_.back(); }
    /// The moves that lead from the start to now.
    std::vector<Move> moves() const;

    bool canUndo() const { return now().movesMade() > 0; }
    bool canRedo() const { return made() < moves_.size(); }

    /// Forgets the moves that were undone. The move must pass Game::canPlay.
    void play(Move move, Turn* turn = nullptr);
    void undo();
    void redo();

    void hashInto(StateHash& hash) const {
        hash.add(now());
        for (const Move move : moves_)
            hash.add(move.from, move.to);
    }

private:
    std::size_t made() const { return static_cast<std::size_t>(now().movesMade()); }
    void advance(Turn* turn);

    std::vector<Move> moves_;
    std::deque<Game> milestones_;
    std::deque<Game> recent_;
};

} // namespace serpentine::gems

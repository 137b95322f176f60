#include "core/gems/rules/timeline.h"

#include <cassert>

namespace serpentine::gems {
namespace {

constexpr std::size_t movesPerMilestone = 64;
// Twice the milestone interval, so that undo and redo across a milestone need no repeated replay.
constexpr std::size_t mostRecent = 2 * movesPerMilestone;

} // namespace

std::vector<Move> Timeline::moves() const {
    return {moves_.begin(), moves_.begin() + now().movesMade()};
}

void Timeline::play(Move move, Turn* turn) {
    moves_.resize(made());
    moves_.push_back(move);
    advance(turn);
}

void Timeline::undo() {
    assert(canUndo());
    const std::size_t target = made() - 1;
    if (made() % movesPerMilestone == 0)
        milestones_.pop_back();
    recent_.pop_back();
    if (recent_.empty())
        recent_.push_back(milestones_.back());
    while (made() < target)
        advance(nullptr);
}

void Timeline::redo() {
    assert(canRedo());
    advance(nullptr);
}

void Timeline::advance(Turn* turn) {
    const Move move = moves_[made()];
    recent_.push_back(now());
    recent_.back().play(move, turn);
    if (made() % movesPerMilestone == 0)
        milestones_.push_back(now());
    if (recent_.size() > mostRecent)
        recent_.pop_front();
}

} // namespace serpentine::gems

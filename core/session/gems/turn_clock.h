#pragma once

#include "core/gems/rules/duel.h"

namespace serpentine::gems {

/// The time that the mover of a duel has left. Times are counted from the duel's first move.
class TurnClock {
public:
    using Time = std::chrono::milliseconds;

    explicit TurnClock(const Rules::Duel& rules)
        : whole_(rules.turnTime), extra_(rules.extraMoveTime), end_(whole_) {}

    Time leftAt(Time now) const { return end_ - now; }

    /// Winds it up for a new turn, or part of the way for an extra move.
    void follow(const Duel& before, const Duel& after, Time now) {
        if (after.turnsPlayed() > before.turnsPlayed())
            end_ = now + whole_;
        else if (after.extraMoves() > before.extraMoves())
            end_ = std::min(end_ + extra_, now + whole_);
    }

    void hashInto(StateHash& hash) const { hash.add(end_.count()); }

private:
    Time whole_;
    Time extra_;
    Time end_;
};

} // namespace serpentine::gems

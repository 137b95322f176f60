#pragma once

#include "core/base/state_hash.h"
#include "core/gems/rules/board.h"

namespace serpentine::gems {

/// Rush: time gems appear, and their seconds are banked for the next round. Each round has fewer of
/// them than the last, so the game ends however fast it is played.
class Rush {
public:
    explicit Rush(const Rules& rules)
        : gemsLeft_(rules.rushTimeGems), seconds_(rules.timedSeconds) {}

    friend bool operator==(const Rush&, const Rush&) = default;

    /// From 1.
    int round() const { return round_; }
    int roundSeconds() const { return seconds_; }
    int banked() const { return banked_; }

    /// Banks the seconds of the move's time gems, and may add a time gem if there are too few.
    void afterMove(const Rules& rules, const MoveResult& result, Board& board, Random& random,
                   Turn* turn);
    /// Starts the next round with the banked seconds, which must be above 0.
    void beginRound(const Rules& rules);

    void hashInto(StateHash& hash) const { hash.add(gemsLeft_, seconds_, round_, banked_); }

private:
    int gemsLeft_; ///< The time gems that can still be collected in this round.
    int seconds_;
    int round_ = 1;
    int banked_ = 0;
};

} // namespace serpentine::gems

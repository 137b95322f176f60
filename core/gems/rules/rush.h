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

    /// Banks the move's time gems, and gives a gem a clock if too few have one.
    void afterMove(const Rules& rules, const MoveResult& result, Board& board, Random& random,
                   Turn* turn);
    /// Spends the bank, which must not be empty.
    void beginRound(const Rules& rules);

    void hashInto(StateHash& hash) const { hash.add(gemsLeft_, seconds_, round_, banked_); }

private:
    int gemsLeft_; ///< Still to be taken in this round.
    int seconds_;
    int round_ = 1;
    int banked_ = 0;
};

} // namespace serpentine::gems

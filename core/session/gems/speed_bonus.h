#pragma once

#include "core/base/state_hash.h"
#include "core/gems/rules/rules.h"

#include <algorithm>

namespace serpentine::gems {

/// Timed's streak of quick moves, and the blaze that a full streak sets off. Times are counted from
/// the game's first move.
class SpeedBonus {
public:
    using Time = std::chrono::milliseconds;

    explicit SpeedBonus(const Rules::Streak& rules) : rules_(rules) {}

    /// How many moves in a row have each come quickly after the last. It is 0 once it is too late
    /// for one more, and after a blaze.
    int streakAt(Time now) const {
        if (blazeEnd_)
            return now < *blazeEnd_ ? streak_ : 0;
        return isQuick(now) ? streak_ : 0;
    }

    Time blazeLeftAt(Time now) const { return std::max(blazeEnd_.value_or(now) - now, Time()); }

    void noteMove(Time now) {
        if (blazeLeftAt(now) == Time()) {
            streak_ = isQuick(now) ? std::min(streakAt(now) + 1, rules_.longest) : 0;
            blazeEnd_.reset();
            if (streak_ == rules_.longest && rules_.blaze > Time())
                blazeEnd_ = now + rules_.blaze;
        }
        lastMove_ = now;
    }

    void hashInto(StateHash& hash) const {
        hash.add(streak_, lastMove_.value_or(Time(-1)).count(), blazeEnd_.value_or(Time()).count());
    }

private:
    bool isQuick(Time now) const { return lastMove_ && now - *lastMove_ <= rules_.window; }

    Rules::Streak rules_;
    int streak_ = 0;
    std::optional<Time> lastMove_;
    std::optional<Time> blazeEnd_;
};

} // namespace serpentine::gems

#pragma once

#include "core/net/protocol.h"

#include <deque>
#include <optional>

namespace serpentine::net {

/// Tells a guest what the host's clock will read once a turn that is sent now has surely arrived.
/// Showing the match as it will be at that time makes every turn land where the player saw it.
class HostClock {
public:
    /// `gap` is the host's clock as a message arrived, less the guest's as it was sent.
    void note(Time gap);
    /// Moves the estimate towards the measurements: gently while the player would notice.
    void advance(Time elapsed, bool isGentle);
    /// Nothing before the first measurement.
    std::optional<Time> onArrival(Time now) const;

private:
    std::deque<Time> gaps_;
    Time wanted_{};
    Time lead_{};
};

} // namespace serpentine::net

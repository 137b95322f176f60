#pragma once

#include "core/net/messages.h"
#include "core/net/protocol.h"

#include <algorithm>

namespace serpentine::net {

/// Limits the work that a peer can cause. It refills steadily, and saves up for four seconds.
class Allowance {
public:
    explicit Allowance(int perSecond) : unit_(Time(std::chrono::seconds(1)) / perSecond) {}

    /// False if the peer has sent too much. Messages that take real work count for many.
    bool admits(const Message& message, Time now) {
        constexpr Time savings = std::chrono::seconds(4);
        const Time until = std::max(paidUntil_, now) + costOf(message) * unit_;
        paidUntil_ = until - now <= savings ? until : paidUntil_;
        return paidUntil_ == until;
    }

    bool isFull(Time now) const { return paidUntil_ <= now; }

private:
    static int costOf(const Message& message) {
        const auto* request = std::get_if<Request>(&message);
        if (std::holds_alternative<Snapshot>(message) ||
            (request && request->type == Request::Type::Mend))
            return 100;
        if (std::holds_alternative<Join>(message))
            return 40;
        return std::holds_alternative<MatchPlan>(message) || std::holds_alternative<Entry>(message)
                   ? 20
                   : 1;
    }

    Time unit_;
    Time paidUntil_{};
};

} // namespace serpentine::net

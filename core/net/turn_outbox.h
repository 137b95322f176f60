#pragma once

#include "core/net/messages.h"
#include "core/net/protocol.h"

#include <span>

namespace serpentine::net {

/// A guest's turns that the host has not yet played or refused. A lost turn cannot wait for a
/// resend, so a new one goes out several times in quick succession.
class TurnOutbox {
public:
    TurnOutbox() = default;
    explicit TurnOutbox(int epoch) : epoch_(epoch) {}

    int epoch() const { return epoch_; }
    std::span<const Input> pending() const { return pending_; }
    int unheard() const { return settled_ + static_cast<int>(pending_.size()) - heard_; }

    /// False if too many are on their way already, or this very one is.
    bool add(Input turn);
    /// Forgets those that the pulse has settled.
    void follow(const Pulse& pulse);
    /// Nothing unless a message is due.
    std::optional<Turns> messageAt(Time now, std::size_t inputsSeen);

private:
    int epoch_ = 0;
    std::vector<Input> pending_;
    int settled_ = 0;
    int heard_ = 0;
    std::optional<Time> sentAt_;
    std::size_t repeats_ = 0;
};

} // namespace serpentine::net

#include "core/net/turn_outbox.h"

#include <algorithm>
#include <array>

using namespace std::chrono_literals;

namespace serpentine::net {
namespace {

/// The wait before each sending of a new turn.
constexpr std::array<Time, 3> repeatGaps{0ms, 12ms, 16ms};

} // namespace

bool TurnOutbox::add(Input turn) {
    if (!pending_.empty())
        turn.tick = std::max(turn.tick, pending_.back().tick);
    if (pending_.size() == mostTurnsInFlight || (!pending_.empty() && pending_.back() == turn))
        return false;
    pending_.push_back(std::move(turn));
    repeats_ = 0;
    return true;
}

void TurnOutbox::follow(const Pulse& pulse) {
    const int made = settled_ + static_cast<int>(pending_.size());
    heard_ = std::clamp(pulse.turnsHeard, heard_, made);
    const int settled = std::clamp(pulse.turnsHeard - pulse.turnsWaiting, settled_, heard_);
    pending_.erase(pending_.begin(), pending_.begin() + (settled - settled_));
    settled_ = settled;
}

std::optional<Turns> TurnOutbox::messageAt(Time now, std::size_t inputsSeen) {
    const auto unheard = pending().subspan(static_cast<std::size_t>(heard_ - settled_));
    const bool isUrgent = !unheard.empty() && repeats_ < repeatGaps.size();
    if (sentAt_ && now - *sentAt_ < (isUrgent ? repeatGaps[repeats_] : heartbeat))
        return std::nullopt;
    sentAt_ = now;
    ++repeats_;
    return Turns{epoch_,
                 std::chrono::round<std::chrono::milliseconds>(now).count(),
                 static_cast<int>(inputsSeen),
                 heard_,
                 {unheard.begin(), unheard.end()}};
}

} // namespace serpentine::net

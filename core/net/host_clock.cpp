#include "core/net/host_clock.h"

#include <algorithm>
#include <vector>

using namespace std::chrono_literals;

namespace serpentine::net {
namespace {

constexpr std::size_t gapsKept = 40;
/// Time for a lost turn to be repeated once, on the steadiest of networks.
constexpr Time leastMargin = 20ms;
constexpr Time mostMargin = 100ms;
/// A change of speed by one part in so many passes unnoticed.
constexpr int gentleness = 12;
constexpr Time tooFarToDrift = 300ms;

} // namespace

void HostClock::note(Time gap) {
    gaps_.push_back(gap);
    if (gaps_.size() > gapsKept)
        gaps_.pop_front();
    // The slowest and the quickest tenth are left out, so that one hiccup changes nothing.
    std::vector<Time> sorted(gaps_.begin(), gaps_.end());
    std::ranges::sort(sorted);
    const Time quick = sorted[sorted.size() / 10];
    const Time slow = sorted[sorted.size() - 1 - sorted.size() / 10];
    wanted_ = slow + std::min(leastMargin + (slow - quick) / 2, mostMargin);
    if (gaps_.size() == 1)
        lead_ = wanted_;
}

void HostClock::advance(Time elapsed, bool isGentle) {
    const Time error = wanted_ - lead_;
    const Time most = elapsed / gentleness;
    lead_ += isGentle && std::chrono::abs(error) < tooFarToDrift ? std::clamp(error, -most, most)
                                                                 : error;
}

std::optional<Time> HostClock::onArrival(Time now) const {
    return gaps_.empty() ? std::nullopt : std::optional(now + lead_);
}

} // namespace serpentine::net

#pragma once

#include "core/net/messages.h"

#include <span>

namespace serpentine {
class Session;
}

namespace serpentine::net {

/// A match that is over or was stopped. Its host and all its guests make the same one.
struct MatchSummary {
    static MatchSummary of(const Session& session, std::span<const Place> places);

    Recording recording; ///< With everyone's name and look.
    std::uint64_t digest = 0;
    std::vector<std::int64_t> scores; ///< By seat, bots included.
    bool isFinished = false;

    bool operator==(const MatchSummary&) const = default;
};

} // namespace serpentine::net

#pragma once

#include "app/game/catalogue/badge.h"
#include "app/game/stage/status.h"
#include "core/session/recording.h"

namespace serpentine {

class Playback;
class Session;

/// A game's pure, thread-safe functions that judge how it was played. The last two are empty in a
/// game that has no use for them.
struct Referee {
    using Cancelled = std::function<bool()>;

    /// Runs the playback to its end and returns the badge progress. The session is the playback's.
    std::function<BadgeProgress(Session&, Playback&, const Claim&)> badgeProgress;
    /// Computes the par score of a Daily.
    std::function<qint64(const Session&)> par;
    /// Returns a finished game's stars, or nothing if they need the slower `searchStars`.
    std::function<std::optional<int>(const Session&)> stars;
    std::function<int(const Session&, const Cancelled&)> searchStars;
    /// Comments on the moves of the playback.
    std::function<QList<Remark>(const Session&, Playback&, const Cancelled&)> review;
};

} // namespace serpentine

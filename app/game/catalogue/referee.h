#pragma once

#include "app/game/catalogue/badge.h"
#include "app/game/stage/status.h"
#include "core/session/recording.h"

namespace serpentine {

class Playback;
class Session;

/// A stretch of a recording that is worth seeing again. Its ends are playback positions.
struct Moment {
    std::int64_t from = 0;  ///< A little before it happens.
    std::int64_t at = 0;    ///< Just after the step in which it happens.
    std::int64_t until = 0; ///< By now there has been time to take it in.
    QString text;
    int worth = 0;
};

/// A game's pure, thread-safe functions that judge how it was played. The last two are empty in a
/// game that has no use for them.
struct Referee {
    using Cancelled = std::function<bool()>;

    /// Runs the playback to its end and returns the badge progress. The session is the playback's.
    std::function<BadgeProgress(Session&, Playback&, const Claim&)> badgeProgress;
    /// Runs the playback to its end, and returns a handful of its best moments, in order.
    std::function<QList<Moment>(Session&, Playback&, const Cancelled&)> moments;
    /// Computes the par score of a Daily.
    std::function<qint64(const Session&)> par;
    /// Returns a finished game's stars, or nothing if they need the slower `searchStars`.
    std::function<std::optional<int>(const Session&)> stars;
    std::function<int(const Session&, const Cancelled&)> searchStars;
    /// Comments on the moves of the playback.
    std::function<QList<Remark>(const Session&, Playback&, const Cancelled&)> review;
};

} // namespace serpentine

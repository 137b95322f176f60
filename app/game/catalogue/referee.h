#pragma once

#include "app/game/catalogue/badge.h"
#include "app/game/stage/status.h"
#include "core/session/recording.h"

namespace serpentine {

class Playback;
class Session;

/// How the person in one seat did.
struct SeatResult {
    std::int64_t score = 0;
    std::map<std::string, std::int64_t> figures;
};

/// A game's pure functions, for any thread, that judge how it was played. The last three are empty
/// in a game that has no use for them.
struct Referee {
    using Cancelled = std::function<bool()>;

    /// Plays the playback, whose session it is given, to its end.
    std::function<Feats(Session&, Playback&, const Claim&)> feats;
    /// Of a Daily.
    std::function<qint64(const Session&)> par;
    /// Of a finished game. Nothing if they take a search.
    std::function<std::optional<int>(const Session&)> stars;
    std::function<int(const Session&, const Cancelled&)> searchStars;
    /// One for each person in a game that seats several.
    std::function<QList<SeatResult>(const Session&)> seats;
    /// Comments on the moves of the playback.
    std::function<QList<Remark>(const Session&, Playback&, const Cancelled&)> review;
};

} // namespace serpentine

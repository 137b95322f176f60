#pragma once

#include "app/game/current/unfinished_games.h"
#include "app/platform/seed_source.h"

namespace serpentine {

class Session;

/// Tracks whether one game is assisted, and records its deal as seen after the first input.
class FairPlay {
public:
    FairPlay(Roster& roster, const SeedSource& calendar, const Session& session,
             const GameMeta& meta);

    /// Whether watching the recording would reveal a deal that the current player has not seen.
    static bool wouldSpoil(Roster& roster, const Recording& recording, const QDateTime& now);
    static void noteWatched(Roster& roster, const Recording& recording, const QDateTime& now);

    /// Call it whenever the session changes.
    void follow();
    /// Checks again whether the game is assisted, as the player may have watched a replay.
    void judge();
    std::optional<Assistance> assistance() const { return assistance_; }

private:
    Roster& roster_;
    const SeedSource& calendar_;
    const Session& session_;
    GameMeta meta_;
    std::optional<SeenDeal> seenDeal_;
    bool begun_ = false;
    std::int64_t helps_ = 0;
    std::optional<Assistance> assistance_;
};

} // namespace serpentine

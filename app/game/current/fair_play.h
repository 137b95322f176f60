#pragma once

#include "app/game/current/unfinished_games.h"
#include "app/platform/seed_source.h"

namespace serpentine {

class Session;

/// Follows whether one game is assisted, and has the history remember its deal once it has begun.
class FairPlay {
public:
    FairPlay(Roster& roster, const SeedSource& calendar, const Session& session,
             const GameMeta& meta);

    /// Whether watching this would give a deal away that the current player has not met.
    static bool wouldSpoil(Roster& roster, const Recording& recording, const QDateTime& now);
    static void noteWatched(Roster& roster, const Recording& recording, const QDateTime& now);

    /// Call it whenever the session changes.
    void follow();
    /// Call it when the player may have been elsewhere, as in a replay.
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

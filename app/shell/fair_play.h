#pragma once

#include "app/shell/profile.h"

namespace serpentine {

class Session;

/// Follows whether one game is assisted, and has the history remember its deal once it has begun.
class FairPlay {
public:
    FairPlay(Profile& profile, const Session& session, const Ticket& ticket);

    /// Whether watching this would give a deal away that the current player has not met.
    static bool wouldSpoil(Profile& profile, const Recording& recording);
    static void noteWatched(Profile& profile, const Recording& recording);

    /// Call it whenever the session changes.
    void follow();
    /// Call it when the player may have been elsewhere, as in a replay.
    void judge();
    std::optional<Assistance> assistance() const { return assistance_; }

private:
    Profile& profile_;
    const Session& session_;
    Ticket ticket_;
    std::optional<Sighting> sighting_;
    bool begun_ = false;
    std::int64_t helps_ = 0;
    std::optional<Assistance> assistance_;
};

} // namespace serpentine

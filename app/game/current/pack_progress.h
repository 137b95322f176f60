#pragma once

#include "core/session/pack.h"
#include "core/session/recording.h"

#include <QList>

namespace serpentine {

class Catalogue;
struct Player;
class Roster;

/// How far a player has come in a pack.
class PackProgress {
public:
    PackProgress(const Pack& pack, const Player& player);

    /// Nothing for a board without a goal, which cannot be won.
    std::optional<int> starsOn(int place) const { return stars_[place]; }
    int stars() const;
    int mostStars() const;
    bool isComplete() const { return !stars_.contains(0); }
    /// The board that follows this one, or nothing if the ending does. Until the pack
    /// `wasComplete`, boards that are won are passed over.
    std::optional<int> boardAfter(int place, bool wasComplete) const;

private:
    QList<std::optional<int>> stars_;
};

/// The current player's best stored game on each board that has one, in the pack's order.
std::vector<Recording> bestGamesIn(const Pack& pack, Roster& roster, const Catalogue& catalogue);

} // namespace serpentine

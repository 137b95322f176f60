#pragma once

#include "app/game/catalogue/unlocking.h"

namespace serpentine {

/// A board as a picker or a map offers it to the current player.
struct BoardEntry {
    QString title;
    AnyBoard board;
    std::optional<int> stars;
    bool locked = false;
};

/// A mode's own boards, with the player's stars and locks.
QList<BoardEntry> shippedEntries(const ModeInfo& mode, const Player& player);

/// The board to offer, given the one that was played last: the first open one from there on, and
/// then from the start, that has no star, or else that lacks some, or else that one.
int nextToPlay(const QList<BoardStanding>& standings, int from);
int nextToPlay(const QList<BoardEntry>& entries, int from = 0);

} // namespace serpentine

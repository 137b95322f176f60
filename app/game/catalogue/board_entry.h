#pragma once

#include "app/game/catalogue/game_info.h"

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

/// The board to offer, given each board's stars and the one that was played last: the first from
/// there on, and then from the start, that has no star, or else that lacks some, or else that one.
int nextToPlay(const QList<int>& stars, int from);
int nextToPlay(const QList<BoardEntry>& entries, int from = 0);

} // namespace serpentine

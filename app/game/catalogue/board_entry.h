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

/// Returns the index of the first entry that has yet to earn a star, or else 0.
int nextToPlay(const QList<BoardEntry>& entries);

} // namespace serpentine

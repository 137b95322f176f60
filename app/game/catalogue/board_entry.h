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

/// Returns the index of the first open entry that has yet to earn a star, looking on from `from`
/// and then from the start. If all have stars, it returns `from`.
int nextToPlay(const QList<BoardEntry>& entries, int from = 0);

} // namespace serpentine

#pragma once

#include "app/game/catalogue/game_info.h"

/// Which shipped boards a player may play. That is read from their marks, and never stored.
namespace serpentine {

/// How far a player has come with one board.
struct BoardStanding {
    int stars = 0;
    bool locked = false;
};

/// One for each shipped board of a mode with stars. The boards are not read for this.
QList<BoardStanding> standingsIn(const ModeInfo& mode, const Player& player);

/// The marks that a player gets for winning a board with this many stars.
Marks marksForWin(const ModeInfo& mode, const Player& player, const QString& board, int stars);

} // namespace serpentine

#pragma once

#include "app/game/progress/looks.h"
#include "app/games/gems/duel/rivals.h"

namespace serpentine {

/// A player's avatar. Someone who is not a player here, such as a guest, gets one by their seat.
inline Picture faceOf(const Player* player, int seat) {
    return player ? avatarOf(*player) : avatarPicture(static_cast<Avatar>(seat));
}

} // namespace serpentine

#pragma once

#include "app/game/current/unfinished_games.h"

namespace serpentine {

/// The mode in which each player last played each game, so that Play can take them back there.

inline QString lastModeOf(const Player& player, const QString& game) {
    return player.choices.value(game + "/lastMode");
}

inline void noteLastMode(Roster& roster, const GameMeta& played) {
    if (lastModeOf(roster.current(), played.game) != played.mode)
        roster.setChoices({{played.game + "/lastMode", played.mode}});
}

} // namespace serpentine

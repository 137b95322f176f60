#pragma once

#include "app/game/current/unfinished_games.h"

namespace serpentine {

/// Where each player last played each game, so that Play and the maps can take them back there.

inline QString lastModeOf(const Player& player, const QString& game) {
    return player.choices.value(game + "/lastMode");
}

/// The place of a board in a mode with stars, from 0.
inline int lastBoardOf(const Player& player, const QString& game, const QString& mode) {
    return std::max(player.choices.value(game + "/lastBoard/" + mode).toInt(), 0);
}

inline void noteLastPlayed(Roster& roster, const GameMeta& played, std::optional<int> board) {
    Choices news;
    if (lastModeOf(roster.current(), played.game) != played.mode)
        news[played.game + "/lastMode"] = played.mode;
    if (board && board != lastBoardOf(roster.current(), played.game, played.mode))
        news[played.game + "/lastBoard/" + played.mode] = QString::number(*board);
    if (!news.isEmpty())
        roster.setChoices(news);
}

} // namespace serpentine

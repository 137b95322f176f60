#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/game/current/unfinished_games.h"

namespace serpentine {

/// Where the Play button of one game leads: back to where the player left that game.
struct NextGame {
    Q_DECLARE_TR_FUNCTIONS(NextGame)

public:
    /// The unfinished game of the mode that was played last, or else that mode's next game. A
    /// newcomer, or one who last finished a board of their own, gets the map's next board.
    static NextGame of(const GameInfo& game, const Player& player, const UnfinishedGames& saved);

    QString mode;
    QString boardPath; ///< Empty if it is a mode and not one board.
    std::optional<GameMeta> unfinished;
    QString name; ///< Such as "Board 14 · The Glacier".
};

} // namespace serpentine

#pragma once

#include "app/data/history/endings.h"
#include "app/data/players/player_data.h"

/// The column `rivals` lists the other people of a match, and how the player did against each. It
/// names them by an origin, which follows a person through every renaming, merge and backup, so
/// none of those has to rewrite anyone else's games. A visitor has no origin here, and goes by
/// name.
namespace serpentine::rivals {

/// What the column says about one opponent.
struct Entry {
    QString name; ///< As it is now. Empty for a guest, a removed player and the bots.
    GameOutcome result = GameOutcome::Played;
    bool isBots = false;
    bool isVisitor = false;
};

QString textOf(const Ending& ending, const PlayerData& data);
/// The text for a new game. It is empty unless several people played.
QString textOf(const GameRecord& game, const PlayerData& data);

QList<Entry> entriesIn(QStringView text, const PlayerData& data);
/// Sets the game's opponents and visitors.
void enterIn(GameRecord& game, QStringView text, const PlayerData& data);

} // namespace serpentine::rivals

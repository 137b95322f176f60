#pragma once

#include "app/scores/assistance.h"

#include <functional>

namespace serpentine {
class Database;
}

/// Marks stored games as assisted, and remembers who has seen which deal. That memory outlasts a
/// deletion, or deleting a Daily would give a second try.
namespace serpentine::judging {

void note(Database& database, const Sighting& sighting);
/// Whether the player had by then met the deal in a replay or in any other game.
bool isKnown(Database& database, const Sighting& sighting);

/// Stores one new game. Returns 1, or 0 if a game with that id is stored already.
qint64 insertJudged(Database& database, GameRecord game);

/// Judges the games from this number on, which came from a file without sightings. `progress` gets
/// the share done.
void judgeOldGames(Database& database, qint64 first,
                   const std::function<void(double)>& progress = {});

/// Takes over the sightings of the attached file. A game that came with it, from this number on, is
/// assisted if its player had met the deal here first.
void joinSightings(Database& database, qint64 first);

} // namespace serpentine::judging

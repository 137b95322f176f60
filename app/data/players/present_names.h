#pragma once

#include "app/data/history/game_record.h"
#include "core/session/recording.h"

namespace serpentine {

class Database;
class Roster;

/// The players' names, by seat, tidied and cut to the length of a name.
QStringList namesIn(const Recording& recording);

/// `names` are by seat. A seat that the recording leaves out stays left out.
Recording withNames(Recording recording, QStringList names);

/// The recording of a stored game, under the names that its players have now.
Recording withNamesOf(const GameRecord& game, Recording recording);

/// A recording keeps the names of its day. If it is of a stored game, this gives each seat the name
/// that its player has now. Any other recording, such as a friend's, comes back as it is.
Recording underPresentNames(Recording recording, const Roster& roster);

/// Whether a file of any version has this game, under whatever names. It reads all the games.
bool holdsGame(Database& database, const Recording& recording);

} // namespace serpentine

#pragma once

#include "core/session/recording.h"

namespace serpentine {

class Database;
class Roster;

/// A recording keeps the names of its day. If it is of a stored game, this gives each seat the name
/// that its player has now. Any other recording, such as a friend's, comes back as it is.
Recording underPresentNames(Recording recording, const Roster& roster);

/// Whether a file of any version has this game, under whatever names. It reads all the games.
bool holdsGame(Database& database, const Recording& recording);

} // namespace serpentine

#pragma once

#include "app/data/players/player_data.h"

namespace serpentine {
class Database;
}

/// Finding what was deleted in one file, and taking it out. Failures are thrown as StoreErrors.
namespace serpentine::erasing {

/// What some undo files hold.
struct Deleted {
    QStringList games;
    QStringList ghosts; ///< Those of their recordings that unfinished games are played against.
    QList<Player> removed;
    QList<Player> cleared; ///< Those whose stars and badges were reset.
    /// The `playerKey` of each name that only the removed have had.
    QSet<QString> names;
};

/// `present` must have its recordings.
Deleted contentsOf(const QStringList& undoFiles, const PlayerData& present);

/// What may stay behind in any file when the games and players themselves have gone.
void removeTraces(Database& database, int version, const Deleted& deleted);
/// Takes all of it out of a backup or another undo file, which keeps the rest.
void scrub(const QString& path, const Deleted& deleted);
/// For a file or a folder that can only be searched as bytes.
bool mentions(const QString& path, const Deleted& deleted);

} // namespace serpentine::erasing

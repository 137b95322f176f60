#pragma once

#include "app/data/players/player_data.h"

namespace serpentine {
class Database;
}

/// Finds deleted data in one file and removes it. Failures are thrown as StoreErrors.
namespace serpentine::erasing {

/// The deleted data that a set of undo files holds.
struct Deleted {
    QStringList games;
    QStringList ghosts; ///< Deleted recordings that unfinished games are played against.
    QList<Player> removed;
    QList<Player> cleared; ///< The players whose stars and badges were reset.
    /// The `playerKey` of each name that only removed players have had.
    QSet<QString> names;
};

/// `present` is the store's player data, and must include the unfinished games' recordings.
Deleted contentsOf(const QStringList& undoFiles, const PlayerData& present);

/// Removes references to the deleted games and players from seen deals, ghosts and recordings.
void removeTraces(Database& database, int version, const Deleted& deleted);
/// Removes the deleted data from a backup or another undo file, and keeps the rest.
void scrub(const QString& path, const Deleted& deleted);
/// Searches the raw bytes of a file or a folder for the deleted games' ids and players' names.
bool mentions(const QString& path, const Deleted& deleted);

} // namespace serpentine::erasing

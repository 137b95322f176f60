#pragma once

#include "app/data/store.h"

/// Recovery from a damaged file: it is renamed and flagged, a new store starts with its players,
/// and `finish` copies its games. The flag is a file, so an interrupted recovery resumes later.
namespace serpentine::recovery {

/// Renames `name.suffix` to `name-damaged-N.suffix`, and flags it. Returns whether it could.
bool setAside(const QString& path);
/// Sets the store aside if a thorough check finds it damaged. Returns whether it did.
StoreResult<bool> setAsideIfDamaged(const UserFolders& folders);
/// The damaged files whose recovery has finished.
QStringList filesSetAside(const UserFolders& folders);

/// Fills a new store, in its first transaction, with the damaged store's players and, if any are
/// lost, the latest backup's. A store that has backups but has vanished counts as damaged.
void bringBackPlayers(Database& database, const UserFolders& folders);

struct Report {
    QString message;
    /// A backup that may hold the lost games; empty if none were lost or there is no backup.
    QString backup;
};

/// Copies the games of each flagged file and reports on it. Returns nothing if none is flagged.
StoreResult<std::optional<Report>> finish(Store& store);

} // namespace serpentine::recovery

#pragma once

#include "app/data/store.h"

/// Getting over a damaged file. It is renamed and flagged, a new store starts with its players, and
/// `finish` brings its games. The flag is a file, so a kill at any point only delays the rest.
namespace serpentine::recovery {

/// Renames `name.suffix` to `name-damaged-N.suffix`, and flags it. Returns whether it could.
bool setAside(const QString& path);
/// Does that to the store, if a thorough check finds it damaged. Returns whether it did.
StoreResult<bool> setAsideIfDamaged(const UserFolders& folders);
/// Those that have been dealt with.
QStringList filesSetAside(const UserFolders& folders);

/// For a new store, within its first transaction: from the damaged one and, if that has lost any,
/// from the latest backup. A store that has backups but has vanished counts as damaged.
void bringBackPlayers(Database& database, const UserFolders& folders);

struct Report {
    QString message;
    /// It may have games that could not be carried over; empty if none is lost, or there is none.
    QString backup;
};

/// Carries over the games of each flagged file, and says what happened. Nothing if there is none.
StoreResult<std::optional<Report>> finish(Store& store);

} // namespace serpentine::recovery

#pragma once

#include "app/data/files/restored.h"
#include "app/data/store.h"

/// One file with all that a data folder has.
namespace serpentine::backups {

struct BackedUp {
    qint64 games = 0;
    int players = 0;
    int boards = 0;
    int unfinished = 0;
    QStringList leftOut; ///< A sentence for each file or folder that could not be read.
};

/// The boards and the settings are those of `home`, which is the store's own folder unless the
/// store is a temporary copy.
StoreResult<BackedUp> write(Store& store, const QString& path,
                            const std::optional<UserFolders>& home = {});
/// Whether that file is an earlier backup of this very data folder.
bool isOwn(Store& store, const QString& path, const std::optional<UserFolders>& home = {});

/// Adds what is missing and overwrites nothing; from a damaged backup, all that is whole.
StoreResult<Restored> restore(Store& store, const QString& path);

/// The store alone, in its folder of backups.
StoreResult<> writeAutomatic(Store& store);
/// A small store is copied after every change; each megabyte puts a minute between copies.
bool isAutomaticDue(const UserFolders& folders);

} // namespace serpentine::backups

#pragma once

#include "app/data/files/restored.h"
#include "app/data/store.h"

/// A backup is one file with the whole content of a data folder.
namespace serpentine::backups {

struct BackedUp {
    QString inWords() const { return Belongings::tellBackup(owned, games, boards); }

    qint64 games = 0;
    int players = 0;
    int boards = 0;
    int unfinished = 0;
    QStringList leftOut; ///< A sentence for each file or folder that could not be read.
    QList<Belongings> owned;
};

/// The boards and the settings are those of `home`, which is the store's own folder unless the
/// store is a temporary copy.
StoreResult<BackedUp> write(Store& store, const QString& path,
                            const std::optional<UserFolders>& home = {});
/// Whether the file at `path` is an earlier backup of this same data folder.
bool isOwn(Store& store, const QString& path, const std::optional<UserFolders>& home = {});

/// Adds what is missing and overwrites nothing. A damaged backup gives whatever is readable.
StoreResult<Restored> restore(Store& store, const QString& path);

/// Copies the store, without boards or settings, into the backups folder.
StoreResult<> writeAutomatic(Store& store);
/// A small store is copied after every change; each megabyte puts a minute between copies.
bool isAutomaticDue(const UserFolders& folders);

} // namespace serpentine::backups

#pragma once

#include "app/data/files/archive.h"
#include "app/data/files/restored.h"
#include "app/data/store.h"

namespace serpentine {

enum class Source : std::uint8_t {
    /// A backup may come from any data folder, so its player ids mean nothing here.
    Backup,
    /// An undo file was written by this data folder, so its player ids are valid here.
    UndoFile,
    /// Its player ids are valid too, and its repeated deals are already marked as assisted.
    DamagedStore,
};

/// Adds players, their progress and their unfinished games, within the caller's transaction.
/// Returns a map from their ids in `arrivals` to their ids in this store.
QHash<QString, QString> importPlayers(Database& database, const PlayerData& arrivals, Source source,
                                      Restored& restored);

/// Adds whatever the archive has and the store lacks, except packed files, in one transaction that
/// begins with `first`. Damaged parts are skipped. Failures are thrown as StoreErrors.
Restored importArchive(Store& store, Archive& archive, Source source,
                       const std::function<void(Restored&)>& first = {});

} // namespace serpentine

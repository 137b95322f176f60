#pragma once

#include "app/data/files/archive.h"
#include "app/data/files/restored.h"
#include "app/data/store.h"

namespace serpentine {

enum class Source : std::uint8_t {
    /// It may come from anywhere, so its players' ids mean nothing here.
    Backup,
    /// This data folder wrote it.
    UndoFile,
    /// The same, and its games have been judged together already.
    DamagedStore,
};

/// Adds players, their progress and their unfinished games, within the caller's transaction.
/// Returns this store's id for each of theirs.
QHash<QString, QString> importPlayers(Database& database, const PlayerData& arrivals, Source source,
                                      Restored& restored);

/// Adds all of an archive that is missing here, but for its files, in one transaction that begins
/// with `first`. From a damaged one it takes what is whole. Failures are thrown as StoreErrors.
Restored importArchive(Store& store, Archive& archive, Source source,
                       const std::function<void(Restored&)>& first = {});

} // namespace serpentine

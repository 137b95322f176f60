#pragma once

#include "app/data/files/archive.h"
#include "app/data/store.h"

namespace serpentine {

/// What came of bringing things back from a file.
struct Restored {
    /// `lost` as a sentence.
    QString lossInWords() const;

    qint64 games = 0; ///< Those that were missing here.
    /// Games that could not be read; nothing if there may be some, but the number is unknown.
    std::optional<qint64> lost = 0;
    /// A translated sentence or two for each damaged file.
    QStringList damage;
    int players = 0; ///< Those who are new, or have gained something.
    int boards = 0;
    int unfinished = 0;
    bool settings = false;
};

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

#pragma once

#include "app/data/files/packed_files.h"
#include "app/data/players/player_data.h"
#include "app/data/sql/database.h"

namespace serpentine {

/// Reads a backup, an undo file or a damaged store, of any version, and never changes it. Failures
/// are thrown as StoreErrors.
class Archive {
public:
    explicit Archive(const QString& path);

    Database& database() { return database_; }
    int version() const { return version_; }
    /// Whether the file is free of damage. The first call reads the whole file.
    bool isSound();

    /// Includes the unfinished games' recordings. A player's id is the value that their games have
    /// in `queries::ownerColumn`. A player whose name has been lost has an empty name.
    PlayerData playerData();
    /// In the undo file of a merge: the player who stayed, as they were before.
    std::optional<Player> mergeTarget();
    QList<PackedFile> files();
    /// Whether `playerData`, `mergeTarget` or `files` has lost anything to damage.
    bool hasLostProgress() const { return lostProgress_; }

    bool hasTable(const QString& name);

private:
    /// A row of the `parcels` table, where version 2 kept everything except the games.
    struct Parcel {
        QString owner;
        QString name;
        QByteArray content;
    };

    QList<Parcel> parcels(const QString& kind);
    PlayerData playerDataInParcels();
    void readPastDamage(const std::function<void()>& read);

    Database database_;
    int version_;
    std::optional<bool> sound_;
    bool lostProgress_ = false;
};

} // namespace serpentine

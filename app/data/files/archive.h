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
    /// Whether nothing in it is damaged. The first call reads the whole file.
    bool isSound();

    /// With the unfinished games' recordings. A player's id is what the file's games have in
    /// `queries::ownerColumn`; one whose name has been lost has none.
    PlayerData playerData();
    /// In the undo file of a merge: the player who stayed, as they were before.
    std::optional<Player> mergeTarget();
    QList<PackedFile> files();
    /// Whether any of those three has met damage, and so gave less than there was.
    bool hasLostProgress() const { return lostProgress_; }

    bool hasTable(const QString& name);

private:
    /// Version 2 kept all but the games in a table of these.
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

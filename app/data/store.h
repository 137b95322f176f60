#pragma once

#include "app/data/history/backlog.h"
#include "app/data/history/game_log.h"
#include "app/data/history/statistics.h"
#include "app/data/players/player_data.h"
#include "app/data/user_folders.h"

#include <QCoreApplication>

#include <chrono>
#include <functional>
#include <memory>

namespace serpentine {

class Database;

struct OpenOptions {
    /// How long each call waits for another program to let go of the file.
    std::chrono::milliseconds patience{15'000};
    /// Whether a small file is searched for damage, which takes a few milliseconds.
    bool checks = true;
    /// Receives the fraction of a migration that is done. It may throw a StoreError to cancel.
    std::function<void(double)> progress;
};

/// The players, their progress and all their games, in one SQLite file that several programs may
/// use at once. A store belongs to the thread that opened it and holds no lock between calls.
///
/// What involves another file too is in `deletions.h`, `player_changes.h` and `files/`.
class Store {
    Q_DECLARE_TR_FUNCTIONS(serpentine::Store)

public:
    /// Creates or migrates the file as needed, but never changes a damaged or newer one.
    static StoreResult<Store> open(const UserFolders& folders, const OpenOptions& options = {});
    /// Whether the folder has a store, files of earlier releases, backups or a trash folder.
    static bool exists(const UserFolders& folders);
    /// Whether opening would take long enough to need a progress bar.
    static bool needsLongUpgrade(const UserFolders& folders);
    /// Reads the players quickly, for the first frame. It never migrates or creates anything.
    static PlayerData peek(const UserFolders& folders);

    Store(Store&&) noexcept;
    Store& operator=(Store&&) noexcept;
    ~Store();

    /// On success, all changes are on the disk. A game whose id is already stored is skipped.
    StoreResult<> apply(const Changes& changes);
    StoreResult<> add(const GameRecord& game) { return apply({.games = {game}}); }

    StoreResult<PlayerData> playerData() const;
    StoreResult<std::optional<UnfinishedGame>> unfinishedGame(const QUuid& id) const;
    /// Whether the player has met the deal in a replay or in any other game.
    StoreResult<bool> isKnown(const SeenDeal& seen) const;

    StoreResult<bool> has(const QUuid& id) const;

    /// The objects that these return must not outlive the store.
    GameLog games() const { return GameLog(*database_); }
    Statistics statistics() const { return Statistics(*database_); }
    Backlog backlog() { return Backlog(*this); }

    // These are meant only for the code in app/data.
    const UserFolders& folders() const { return folders_; }
    Database& database() const { return *database_; }
    /// Runs `work` in one transaction, and throws a StoreError if it fails.
    void transact(const std::function<void()>& work);

private:
    Store(std::unique_ptr<Database> database, UserFolders folders);

    std::unique_ptr<Database> database_;
    UserFolders folders_;
};

} // namespace serpentine

#pragma once

#include "app/data/listing.h"
#include "app/data/player_data.h"
#include "app/data/store_error.h"
#include "app/data/user_folders.h"

#include <QCoreApplication>

#include <chrono>
#include <functional>
#include <memory>

namespace serpentine {

class Database;

/// Games whose recordings have yet to be searched for badges and pars.
struct Unappraised {
    QMap<qint64, GameRecord> games; ///< By their numbers.
    /// Of those looked at, which may since have been deleted; 0 if there are none.
    qint64 firstNumber = 0;
    qint64 lastNumber = 0;
    qint64 waiting = 0; ///< About how many there are in all.
};

struct OpenOptions {
    /// How long each call waits for another program to let go of the file.
    std::chrono::milliseconds patience{15'000};
    /// Whether a small file is searched for damage, which takes a few milliseconds.
    bool checks = true;
    /// Gets the share of a migration that is done, and may throw a StoreError to call it off.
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
    /// Whether the folder holds anything that opening would bring in or look after.
    static bool exists(const UserFolders& folders);
    /// Whether opening would take long enough to need a progress bar.
    static bool needsLongUpgrade(const UserFolders& folders);
    /// The best that can be had quickly, for the first picture. It migrates and creates nothing.
    static PlayerData glance(const UserFolders& folders);

    Store(Store&&) noexcept;
    Store& operator=(Store&&) noexcept;
    ~Store();

    /// On success all of it is on the disk. A game whose id is already stored is skipped.
    StoreResult<> apply(const Changes& changes);
    StoreResult<> add(const GameRecord& game) { return apply({.games = {game}}); }

    StoreResult<PlayerData> playerData() const;
    StoreResult<std::optional<UnfinishedGame>> unfinishedGame(const QUuid& id) const;
    /// Whether the player has met the deal in a replay or in any other game.
    StoreResult<bool> isKnown(const Sighting& sighting) const;

    StoreResult<bool> has(const QUuid& id) const;
    StoreResult<qint64> count(const GameFilter& filter = {}) const;
    StoreResult<Listing> list(const GameFilter& filter = {}, GameOrder order = {}) const;
    StoreResult<QList<GameRecord>> page(const Listing& listing, qint64 offset, int limit) const;
    /// The neighbours of a game in a listing. Unlike page(), as quick in the middle as at the ends.
    StoreResult<QList<GameRecord>> pageAfter(const Listing& listing, const QUuid& id,
                                             int limit) const;
    StoreResult<QList<GameRecord>> pageBefore(const Listing& listing, const QUuid& id,
                                              int limit) const;
    /// Visits the games a page at a time and returns how many there were.
    StoreResult<qint64> forEach(const GameFilter& filter, GameOrder order,
                                const std::function<void(const GameRecord&)>& visit) const;
    /// Empty if the game has none.
    StoreResult<QString> recording(const QUuid& id) const;

    /// Of two equal scores, the earlier ranks higher.
    StoreResult<QList<GameRecord>> topTen(const GameFilter& filter) const;
    StoreResult<std::optional<qint64>> best(const GameFilter& filter) const;
    /// A game's place in its table, from 1; 0 if it has none.
    StoreResult<qint64> rank(const QUuid& id, bool fairOnly = true) const;
    /// Each player's best game in each table. A game's Dailies count as one table, in which the
    /// best is the one furthest above its par; its figures then include "par".
    StoreResult<QList<GameRecord>> personalBests(const GameFilter& filter) const;
    /// For a listing of one table. Past `points` games, a sample of about that many stands for
    /// them.
    StoreResult<ScoreTrend> trend(const Listing& listing, int points) const;
    /// The last scores of one table, oldest first.
    StoreResult<QList<qint64>> latestScores(const GameFilter& filter, int limit) const;
    /// By day. A player's fair and assisted games of one day have an entry each. With a limit,
    /// for one game, only the latest.
    StoreResult<QList<DailyResult>> dailies(const GameFilter& filter, int limit = -1) const;
    /// For all time, whatever the filter's period.
    StoreResult<QList<ModeTotal>> modeTotals(const GameFilter& filter) const;
    StoreResult<QList<TableSummary>> tables() const;
    /// The names of those who have a game.
    StoreResult<QStringList> players() const;

    StoreResult<Unappraised> unappraised(int limit) const;
    /// Gives what `looked`, up to that number, has won. If any of them has been deleted meanwhile,
    /// nothing is given and they are all left for another look.
    StoreResult<> markAppraised(const Unappraised& looked, qint64 lastNumber,
                                const QMap<QString, Marks>& won,
                                const QList<std::pair<ScoreTable, qint64>>& pars);

    /// A game whose stars a search has yet to settle, with its recording.
    StoreResult<std::optional<GameRecord>> nextUnrated() const;
    /// Gives the stars to the game and to whoever has it by now.
    StoreResult<> rate(const QUuid& game, int stars);

    // These are for the rest of app/data.
    const UserFolders& folders() const { return folders_; }
    Database& database() const { return *database_; }
    /// One transaction. It throws a StoreError if it fails.
    void transact(const std::function<void()>& work);

private:
    Store(std::unique_ptr<Database> database, UserFolders folders);

    std::unique_ptr<Database> database_;
    UserFolders folders_;
};

} // namespace serpentine

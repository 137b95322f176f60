#pragma once

#include "app/scores/backup_folder.h"
#include "app/scores/listing.h"
#include "app/scores/store_error.h"

#include <QCoreApplication>
#include <QStringList>

#include <chrono>
#include <functional>
#include <memory>

namespace serpentine {

class Database;

/// What came of bringing games back from a file.
struct Restored {
    /// `lost` as a sentence.
    QString lossInWords() const;

    qint64 games = 0; ///< Those that were missing here.
    /// Games that could not be read; nothing if there may be some, but the number is unknown.
    std::optional<qint64> lost = 0;
    /// A translated sentence or two for each damaged file.
    QStringList damage;
};

/// Every finished game, in one SQLite file that several programs may use at once. A store belongs
/// to the thread that opened it and holds no lock between calls.
class ScoreStore {
    Q_DECLARE_TR_FUNCTIONS(serpentine::ScoreStore)

public:
    static constexpr std::chrono::milliseconds defaultPatience{15'000};

    /// Creates or migrates the file as needed, but never changes a damaged or newer one.
    /// `patience` is how long each call waits for another program to let go of the file.
    static StoreResult<ScoreStore> open(const QString& dataDir,
                                        std::chrono::milliseconds patience = defaultPatience);
    static QString filePath(const QString& dataDir);
    /// Renames a damaged file and returns its new path; an empty one if the file is sound.
    static StoreResult<QString> setAsideIfDamaged(const QString& dataDir);

    ScoreStore(ScoreStore&&) noexcept;
    ScoreStore& operator=(ScoreStore&&) noexcept;
    ~ScoreStore();

    /// On success the games are on the disk. An id that is already stored is skipped.
    StoreResult<> add(const GameRecord& game);
    StoreResult<> addAll(const QList<GameRecord>& games);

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
    StoreResult<std::optional<qint64>> best(const ScoreTable& table) const;
    /// A game's place in its table, from 1; 0 if it is not stored.
    StoreResult<qint64> rank(const QUuid& id) const;
    /// Each player's best game in each table.
    StoreResult<QList<GameRecord>> personalBests(const GameFilter& filter) const;
    /// For a listing of one table. Past `points` games, a sample of about that many stands for
    /// them.
    StoreResult<ScoreTrend> trend(const Listing& listing, int points) const;
    StoreResult<QList<TableSummary>> tables() const;
    StoreResult<QStringList> players() const;

    /// These copy the games to a backup, then delete them, and return how many went.
    StoreResult<qint64> remove(const QList<QUuid>& ids);
    StoreResult<qint64> reset(const GameFilter& filter = {});
    bool canUndo() const;
    /// Brings back the games of the last deletion not yet undone. A damaged backup is set aside,
    /// and passed over if none of its games can be read.
    StoreResult<Restored> undo();

    /// Returns the number of games written.
    StoreResult<qint64> exportCsv(const QString& path, const GameFilter& filter = {}) const;
    /// The same into a pipe or a device. It waits for a reader, so the window does not use it.
    StoreResult<qint64> streamCsv(const QString& path, const GameFilter& filter = {}) const;
    /// Returns the number of games in the backup.
    StoreResult<qint64> backup(const QString& path) const;
    /// Adds the backup's games that are missing here; from a damaged one, all that are whole.
    StoreResult<Restored> restore(const QString& path);

private:
    ScoreStore(std::unique_ptr<Database> database, BackupFolder backups);

    qint64 removeSelected(const QString& from, const QVariantList& values);
    Restored merge(const QString& path);
    Restored mergeDamaged(Database& source);
    void change(qint64 games, const std::function<void()>& work);

    void refuseOwnFile(const QString& path) const;

    std::unique_ptr<Database> database_;
    BackupFolder backups_;
};

} // namespace serpentine

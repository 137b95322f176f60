#pragma once

#include "app/scores/assistance.h"
#include "app/scores/backup_folder.h"
#include "app/scores/listing.h"
#include "app/scores/parcels.h"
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
    qint64 firstNumber = 0; ///< Of those games.
    // What came of the parcels.
    int players = 0; ///< Those who are new, or have gained something.
    int boards = 0;
    int unfinished = 0;
};

/// Games whose recordings have yet to be searched for badges and pars.
struct Unappraised {
    QMap<qint64, GameRecord> games; ///< By their numbers.
    /// Of those looked at, which may since have been deleted; 0 if there are none.
    qint64 firstNumber = 0;
    qint64 lastNumber = 0;
    qint64 waiting = 0; ///< About how many there are in all.
};

/// Every finished game, in one SQLite file that several programs may use at once. A store belongs
/// to the thread that opened it and holds no lock between calls.
class ScoreStore {
    Q_DECLARE_TR_FUNCTIONS(serpentine::ScoreStore)

public:
    using Series = BackupFolder::Series;
    /// New names, by the `playerKey` of the old.
    using Renamings = QMap<QString, QString>;
    /// Takes in the parcels of a file whose games have arrived. It throws a StoreError if it fails.
    using Unpack = std::function<void(const Parcels&, Restored&)>;

    static constexpr std::chrono::milliseconds defaultPatience{15'000};

    /// Creates or migrates the file as needed, but never changes a damaged or newer one.
    /// `patience` is how long each call waits for another program to let go of the file. `progress`
    /// gets the share of a migration that is done, and may throw a StoreError to call it off.
    static StoreResult<ScoreStore> open(const QString& dataDir,
                                        std::chrono::milliseconds patience = defaultPatience,
                                        const std::function<void(double)>& progress = {});
    /// Whether opening would take long enough to need a progress bar.
    static bool needsLongUpgrade(const QString& dataDir);
    static QString filePath(const QString& dataDir);
    /// Renames a damaged file and returns its new path; an empty one if the file is sound.
    static StoreResult<QString> setAsideIfDamaged(const QString& dataDir);

    ScoreStore(ScoreStore&&) noexcept;
    ScoreStore& operator=(ScoreStore&&) noexcept;
    ~ScoreStore();

    /// On success the games are on the disk. An id that is already stored is skipped.
    StoreResult<> add(const GameRecord& game);
    StoreResult<> addAll(const QList<GameRecord>& games);

    StoreResult<> note(const Sighting& sighting);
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
    /// One spelling of each name.
    StoreResult<QStringList> players() const;

    StoreResult<Unappraised> unappraised(int limit) const;
    StoreResult<> markAppraised(qint64 lastNumber,
                                const QList<std::pair<ScoreTable, qint64>>& pars);

    /// These copy the games and the parcels to a backup, then delete the games, and return how many
    /// went.
    StoreResult<qint64> remove(const QList<QUuid>& ids);
    StoreResult<qint64> reset(const GameFilter& filter = {}, const Parcels& parcels = {},
                              Series series = Series::Deletions);
    /// Gives one name's games to another, and returns how many. With parcels, it can be undone.
    StoreResult<qint64> rename(const QString& from, const QString& to, const Parcels& parcels = {});
    /// The same for just the games that have been restored.
    StoreResult<> renameArrivals(const Restored& restored, const Renamings& renamings);
    bool canUndo(Series series = Series::Deletions) const;
    /// Takes back the last change not yet undone. A damaged backup is set aside, and passed over if
    /// none of its games can be read.
    StoreResult<Restored> undo(const Unpack& unpack = {}, Series series = Series::Deletions);

    /// Returns the number of games written.
    StoreResult<qint64> exportCsv(const QString& path, const GameFilter& filter = {},
                                  QChar separator = u',') const;
    /// The same into a pipe or a device. It waits for a reader, so the window does not use it.
    StoreResult<qint64> streamCsv(const QString& path, const GameFilter& filter = {},
                                  QChar separator = u',') const;
    /// Returns the number of games in the backup.
    StoreResult<qint64> backup(const QString& path, const Parcels& parcels = {}) const;
    /// Adds the backup's games that are missing here; from a damaged one, all that are whole.
    StoreResult<Restored> restore(const QString& path, const Unpack& unpack = {});

private:
    ScoreStore(std::unique_ptr<Database> database, BackupFolder backups);

    qint64 removeSelected(const QString& from, const QVariantList& values,
                          const Parcels& parcels = {}, Series series = Series::Deletions);
    void changeUndoably(Series series, const Parcels& parcels, qint64 games,
                        const std::function<void()>& record, const std::function<void()>& work);
    void undoRenaming(const QString& removal);
    Restored merge(const QString& path, const Unpack& unpack);
    Restored mergeSound(Database& source, int version);
    Restored mergeDamaged(Database& source, int version);
    void change(qint64 games, const std::function<void()>& work);

    void refuseOwnFile(const QString& path) const;

    std::unique_ptr<Database> database_;
    BackupFolder backups_;
};

} // namespace serpentine

#pragma once

#include "app/data/history/listing.h"

#include <QStringList>

#include <functional>

namespace serpentine {
class Database;
}

/// What the store and its copies hold: the tables, and lookups that are derived from the games.
namespace serpentine::schema {

/// Receives the fraction of a long job that is done. It may throw, which rolls the job back.
using Progress = std::function<void(double share)>;

/// Maps a step's progress, from 0 to 1, onto the range `from` to `to` of the whole job.
Progress between(double from, double to, const Progress& whole);

inline constexpr int currentVersion = 4;

/// Entry n has the statements that make version n + 1.
using Migrations = QList<QStringList>;
Migrations migrations();

/// The file's version, 0 if it is empty. Throws if it is not ours or is newer than `newest`.
int version(Database& database, qsizetype newest = currentVersion);

/// Throws unless the file is empty, or ours and able to pass SQLite's `check`.
void verify(Database& database, const QString& check);

/// What a migration does besides running statements.
struct Upgrade {
    /// Runs before the migration, unless the file is empty.
    std::function<void(int oldVersion)> backUp;
    /// Does what SQL cannot. It runs once the tables are migrated, before the lookups are built.
    std::function<void(int oldVersion, const Progress&)> finish;
    Progress progress;
};

/// Brings the file to the last version in one transaction.
void migrate(Database& database, const Migrations& steps, const Upgrade& upgrade);
/// Gives an empty file the tables, without lookups.
void createBare(Database& database);

/// Each index holds every column that can be filtered, so a search never reads the table.
struct Index {
    QString name;
    /// The columns that it is sorted by. Together they are unique.
    QStringList order;
    QStringList carried;
};
Index indexFor(SortKey key);
/// The index of each score table's games in the order of play.
Index timelineIndex();

/// The lookups are the indexes and `tallies`, which counts the games by all that can be filtered
/// except the date, and by their rivals.
bool hasLookups(Database& database);
void createLookups(Database& database, const Progress& progress = {});
void dropLookups(Database& database);
/// Installs the triggers that update `tallies`. A connection must call it before changing games.
void keepTallies(Database& database);
/// Runs `work`, which changes about that many games, within the caller's transaction. For a large
/// change, it drops the lookups first and rebuilds them afterwards.
void changeInBulk(Database& database, qint64 games, const std::function<void()>& work);

} // namespace serpentine::schema

#pragma once

#include "app/data/history/listing.h"

#include <QStringList>

#include <functional>

namespace serpentine {
class Database;
}

/// What the store and its copies hold: the tables, and lookups that are derived from the games.
namespace serpentine::schema {

/// Gets the share of a long job that is done. It may throw, which undoes the job.
using Progress = std::function<void(double share)>;

inline constexpr int currentVersion = 3;

/// Entry n has the statements that make version n + 1.
using Migrations = QList<QStringList>;
Migrations migrations();

/// The file's version, 0 if it is empty. Throws if it is not ours or is newer than `newest`.
int version(Database& database, qsizetype newest = currentVersion);

/// Throws unless the file is empty, or ours and able to pass SQLite's `check`.
void verify(Database& database, const QString& check);

/// What a migration does besides running statements.
struct Upgrade {
    /// Comes first, unless the file is empty.
    std::function<void(int oldVersion)> backUp;
    /// For what SQL cannot work out. The tables are the newest by then, and have no lookups.
    std::function<void(int oldVersion, const Progress&)> finish;
    Progress progress;
};

/// Brings the file to the last version in one transaction.
void migrate(Database& database, const Migrations& steps, const Upgrade& upgrade);
/// Gives an empty file the tables, without lookups.
void createBare(Database& database);

/// An index holds every column that can be filtered, so a search never visits the games.
struct Index {
    QString name;
    /// The columns that it is sorted by. Together they are unique.
    QStringList order;
    QStringList carried;
};
Index indexFor(SortKey key);
/// Each table's games in the order of play.
Index timelineIndex();

/// The indexes and the tally of games by table and player.
bool hasLookups(Database& database);
void createLookups(Database& database, const Progress& progress = {});
void dropLookups(Database& database);
/// A connection must call it before it changes games.
void keepTallies(Database& database);
/// For work, within a transaction, that adds, changes or deletes about that many games.
void changeInBulk(Database& database, qint64 games, const std::function<void()>& work);

} // namespace serpentine::schema

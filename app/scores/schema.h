#pragma once

#include "app/scores/listing.h"

#include <QStringList>

#include <functional>

namespace serpentine {
class Database;
}

/// What a score file holds: the table of games, and lookups that are derived from it.
namespace serpentine::schema {

/// Gets the share of a long job that is done. It may throw, which undoes the job.
using Progress = std::function<void(double share)>;

/// What leads from one version to the next.
struct Migration {
    QStringList statements;
    /// For what SQL cannot work out. The lookups are gone by then, and are built again afterwards.
    std::function<void(Database&, const Progress&)> finish;
};
/// Entry n makes version n + 1.
using Migrations = QList<Migration>;
Migrations migrations();

/// The file's version, 0 if it is empty. Throws if it is not ours or is newer than `newest`.
int version(Database& database, qsizetype newest);

/// Throws unless the file is empty, or ours and able to pass SQLite's `check`.
void verify(Database& database, const QString& check);

/// Brings the file to the last version in one transaction, after a backup if it holds anything.
void migrate(Database& database, const Migrations& steps,
             const std::function<void(int oldVersion)>& backUp, const Progress& progress = {});
/// Makes an empty file ready to hold what would undo a change. It has no lookups.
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

} // namespace serpentine::schema

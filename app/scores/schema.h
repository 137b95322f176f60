#pragma once

#include "app/scores/listing.h"

#include <QStringList>

#include <functional>

namespace serpentine {
class Database;
}

/// What a score file holds: the table of games, and lookups that are derived from it.
namespace serpentine::schema {

/// The statements that lead from one version to the next. Entry n makes version n + 1.
using Migrations = QList<QStringList>;
Migrations migrations();

/// The file's version, 0 if it is empty. Throws if it is not ours or is newer than `newest`.
int version(Database& database, qsizetype newest);

/// Throws unless the file is empty, or ours and able to pass SQLite's `check`.
void verify(Database& database, const QString& check);

/// Brings the file to the last version in one transaction, after a backup if it holds anything.
void migrate(Database& database, const Migrations& steps,
             const std::function<void(int oldVersion)>& backUp);

/// An index holds every column that can be filtered, so a search never visits the games.
struct Index {
    QString name;
    /// The columns that it is sorted by. Together they are unique.
    QStringList order;
    QStringList carried;
};
Index indexFor(SortKey key);

/// The indexes and the tally of games by table and player.
bool hasLookups(Database& database);
void createLookups(Database& database);
void dropLookups(Database& database);

} // namespace serpentine::schema

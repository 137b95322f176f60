#pragma once

#include "app/scores/listing.h"

#include <QStringList>
#include <QVariant>

#include <functional>

namespace serpentine {
class Database;
}

/// The SQL behind ScoreStore. Each search names its index, so its cost is known: at worst one pass
/// over that index, and never a sort of more than a few thousand games.
namespace serpentine::queries {

/// A piece of SQL and the values for its question marks.
struct Clause {
    QString sql;
    QVariantList values;
};

/// "FROM games ... WHERE ..." for the games that pass the filter, in no particular order.
Clause matching(Database& database, const GameFilter& filter);

/// Returns 1, or 0 if a game with that id is stored already.
qint64 insert(Database& database, const GameRecord& game);
/// Copies the games that the attached file has and this one lacks; returns how many.
qint64 insertAttached(Database& database);

qint64 count(Database& database, const GameFilter& filter);
QList<GameRecord> page(Database& database, const Listing& listing, qint64 offset, int limit);
QList<GameRecord> pageAfter(Database& database, const Listing& listing, const QUuid& id, int limit);
QList<GameRecord> pageBefore(Database& database, Listing listing, const QUuid& id, int limit);
qint64 forEach(Database& database, const GameFilter& filter, GameOrder order,
               const std::function<void(const GameRecord&)>& visit);
QList<GameRecord> top(Database& database, const GameFilter& filter, int limit);
qint64 rank(Database& database, const QUuid& id);
QList<GameRecord> personalBests(Database& database, const GameFilter& filter);
QList<TableSummary> tables(Database& database);
QStringList players(Database& database);
ScoreTrend trend(Database& database, const Listing& listing, int points);
QString recording(Database& database, const QUuid& id);

/// Visits, by their numbers and without any index, up to `limit` rows from `first` towards `last`.
/// A row that does not hold a whole game comes without one.
void scan(Database& database, qint64 first, qint64 last, int limit,
          const std::function<void(qint64 number, std::optional<GameRecord>)>& visit);

/// An id as it is stored.
QString idText(const QUuid& id);

} // namespace serpentine::queries

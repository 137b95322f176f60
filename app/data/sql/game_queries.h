#pragma once

#include "app/data/sql/clauses.h"

#include <functional>

/// The SQL that stores games and lists them.
namespace serpentine::queries {

/// Returns 1, or 0 if a game with that id is stored already. `rivals.h` makes the last text.
qint64 insert(Database& database, const GameRecord& game, const QString& playerId,
              const QString& rivals);
/// Copies the games that the attached file has and the store lacks, and returns how many. `version`
/// is the file's. The table `temp.owners` maps its owners to this store's player ids.
qint64 insertAttached(Database& database, int version);
/// The column that names the owner of a game or a seen deal, in a file of this version.
QString ownerColumn(int version);

/// The games whose numbers `search` selects. Only these few are read from the table itself.
QList<GameRecord> readGames(Database& database, const Clause& search, QStringView order);

/// The game with this id, including its recording.
std::optional<GameRecord> game(Database& database, const QUuid& id);
bool has(Database& database, const QUuid& id);
/// The highest game number (`seq`). Games that are added from now on get higher ones.
qint64 lastNumber(Database& database);
qint64 count(Database& database, const GameFilter& filter);
QList<GameRecord> page(Database& database, const Listing& listing, qint64 offset, int limit);
QList<GameRecord> pageAfter(Database& database, const Listing& listing, const QUuid& id, int limit);
QList<GameRecord> pageBefore(Database& database, Listing listing, const QUuid& id, int limit);
qint64 forEach(Database& database, const GameFilter& filter, GameOrder order,
               const std::function<void(const GameRecord&)>& visit);
QString recording(Database& database, const QUuid& id);

/// A raw row of `games`. `game.player` is the name that the player had at the time, and
/// `game.opponents` is empty.
struct Row {
    qint64 number = 0;
    QString owner;
    GameRecord game;
    QString rivals;
    bool whole = false;
};

/// Visits, by their numbers and without any index, up to `limit` rows from `first` towards `last`,
/// in a file of this version.
void scan(Database& database, int version, qint64 first, qint64 last, int limit,
          const std::function<void(const Row&)>& visit, const Clause& condition = {"true"});

/// A start time is stored in two columns: the moment, and the player's offset from UTC.
QVariantList startValues(const QDateTime& start);
QDateTime startIn(const QSqlQuery& row, int firstColumn);

/// An id as it is stored.
QString idText(const QUuid& id);

} // namespace serpentine::queries

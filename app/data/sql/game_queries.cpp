#include "app/data/sql/game_queries.h"

#include "app/data/sql/database.h"
#include "app/data/sql/name_groups.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/rivals.h"
#include "app/data/sql/summaries.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

/// Up to this many games are quicker to collect and sort than to find along a sorted index.
constexpr qint64 mostGamesToSort = 10'000;

/// What `readGame` reads, from a file of this version.
QString listedColumns(int version = schema::currentVersion, QStringView name = u"player") {
    return u"id, game, mode, variant, board_title, %1, score, played_at, duration_ms, figures, %2, %3, %4"_s
        .arg(name, version > 1 ? u"assisted"_s : u"0"_s,
             version > 2 ? u"started_at, utc_offset"_s : u"NULL, NULL"_s,
             version > 3 ? u"outcome, rivals"_s : u"0, ''"_s);
}
constexpr int rivalsColumn = 14;

QString figuresText(const QMap<QString, qint64>& figures) {
    QJsonObject object;
    for (const auto& [key, value] : figures.asKeyValueRange())
        object.insert(key, value);
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

GameRecord readGame(const QSqlQuery& row) {
    const auto text = [&](int column) { return row.value(column).toString(); };
    GameRecord game{.id = QUuid::fromString(text(0)),
                    .table = {text(1), text(2), text(3)},
                    .boardTitle = text(4),
                    .player = text(5),
                    .score = row.value(6).toLongLong(),
                    .playedAt = QDateTime::fromMSecsSinceEpoch(row.value(7).toLongLong()),
                    .durationMs = row.value(8).toLongLong(),
                    .assisted = row.value(10).toBool(),
                    .startedAt = startIn(row, 11),
                    .outcome = outcomeIn(row, 13)};
    const QJsonObject figures = QJsonDocument::fromJson(text(9).toUtf8()).object();
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        game.figures.insert(figure.key(), figure.value().toInteger());
    return game;
}

Listing reversed(Listing listing) {
    listing.order.descending = !listing.order.descending;
    return listing;
}

QList<GameRecord> reversed(QList<GameRecord> games) {
    std::ranges::reverse(games);
    return games;
}

/// `limit` games, from `offset` games past the start of the listing or past the game `after`.
QList<GameRecord> walkIndex(Database& database, const Listing& listing, const QUuid& after,
                            qint64 offset, qint64 limit) {
    const auto& [filter, order, total] = listing;
    const schema::Index sorted = schema::indexFor(order.key);
    const schema::Index index =
        total <= mostGamesToSort ? narrowestIndex(database, filter) : sorted;
    // SQLite can seek to only one bound. In ascending order, `after` is tighter than the date.
    Clause search = along(index, filter, after.isNull() || order.descending);
    const QStringList columns = freeColumns(sorted, filter);
    if (!after.isNull()) {
        search.sql += u" AND (%1) %2 (SELECT %1 FROM games WHERE id = ?)"_s.arg(
            columns.join(u','), order.descending ? u"<"_s : u">"_s);
        search.values.append(idText(after));
    }
    const QString direction = order.descending ? u" DESC"_s : QString();
    const QString ordering = columns.join(direction + u',') + direction;
    search.sql = u"SELECT seq %1 ORDER BY %2 LIMIT ? OFFSET ?"_s.arg(search.sql, ordering);
    search.values << limit << offset;
    return readGames(database, search, ordering);
}

/// Like `walkIndex`. No index is sorted by names, so sorting by them takes a walk for each name.
QList<GameRecord> walk(Database& database, const Listing& listing, QUuid after, qint64 offset,
                       qint64 limit) {
    QList<GameFilter> groups = groupsInOrder(database, listing.filter, listing.order.key);
    if (groups.size() == 1)
        return walkIndex(database, listing, after, offset, limit);
    if (listing.order.descending)
        std::ranges::reverse(groups);
    if (!after.isNull()) {
        const GameRecord last = game(database, after).value_or(GameRecord());
        groups.erase(groups.begin(), std::ranges::find_if(groups, [&last](const GameFilter& group) {
                         return isOfGroup(last, group);
                     }));
    }
    QList<GameRecord> games;
    for (const GameFilter& group : std::as_const(groups)) {
        const Listing own{group, listing.order, listing.count};
        if (const qint64 theirs = offset > 0 ? count(database, own.filter) : 1; theirs <= offset) {
            offset -= theirs;
            continue;
        }
        games << walkIndex(database, own, std::exchange(after, {}), std::exchange(offset, 0),
                           limit - games.size());
        if (games.size() == limit)
            break;
    }
    return games;
}

} // namespace

QList<GameRecord> readGames(Database& database, const Clause& search, QStringView order) {
    QList<GameRecord> games;
    std::optional<PlayerData> everyone;
    database.forEachRow(u"SELECT %1 FROM games NOT INDEXED WHERE seq IN (%2) ORDER BY %3"_s.arg(
                            listedColumns(schema::currentVersion, nameOfPlayer), search.sql, order),
                        search.values, [&](const QSqlQuery& row) {
                            games.append(readGame(row));
                            const QString text = row.value(rivalsColumn).toString();
                            if (text.isEmpty())
                                return;
                            if (!everyone)
                                readPlayers(database, everyone.emplace());
                            rivals::enterIn(games.last(), text, *everyone);
                        });
    return games;
}

qint64 insert(Database& database, const GameRecord& game, const QString& playerId,
              const QString& rivals) {
    return database.run(
        uR"(INSERT INTO main.games (%1, player_id, recording)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING)"_s
            .arg(listedColumns()),
        QVariantList{idText(game.id), game.table.game, game.table.mode, game.table.variant,
                     game.boardTitle, game.player, game.score, game.playedAt.toMSecsSinceEpoch(),
                     game.durationMs, figuresText(game.figures), game.assisted} +
            startValues(game.startedAt) +
            QVariantList{static_cast<int>(game.outcome), rivals, playerId, game.recording});
}

qint64 insertAttached(Database& database, int version) {
    return database.run(uR"(INSERT INTO main.games (%1, player_id, recording)
        SELECT %2, (SELECT ours FROM temp.owners WHERE theirs = %3), recording FROM other.games
        WHERE true ORDER BY seq ON CONFLICT (id) DO NOTHING)"_s.arg(
        listedColumns(), listedColumns(version), ownerColumn(version)));
}

QString ownerColumn(int version) {
    // Release 1's keys distinguished more spellings than `playerKey` does, so its names are used.
    return QStringList{u"player"_s, u"player_key"_s}.value(version - 1, u"player_id"_s);
}

std::optional<GameRecord> game(Database& database, const QUuid& id) {
    auto found =
        readGames(database, {u"SELECT seq FROM games WHERE id = ?"_s, {idText(id)}}, u"seq");
    if (found.isEmpty())
        return std::nullopt;
    found.first().recording = recording(database, id);
    return found.first();
}

bool has(Database& database, const QUuid& id) {
    return database.value(u"SELECT 1 FROM main.games WHERE id = ?"_s, {idText(id)}).toBool();
}

qint64 lastNumber(Database& database) {
    return database.value(u"SELECT max(seq) FROM main.games"_s).toLongLong();
}

qint64 count(Database& database, const GameFilter& filter) {
    if (!filter.since)
        return tallied(database, filter);
    const Clause games = matching(database, filter);
    return database.value(u"SELECT count(*) "_s + games.sql, games.values).toLongLong();
}

QList<GameRecord> page(Database& database, const Listing& listing, qint64 offset, int limit) {
    const qint64 end = std::min(offset + limit, listing.count);
    if (offset >= end)
        return {};
    // Skipping games takes time, so start from the nearer end.
    if (const qint64 rest = listing.count - end; rest < offset)
        return reversed(walk(database, reversed(listing), {}, rest, end - offset));
    return walk(database, listing, {}, offset, end - offset);
}

QList<GameRecord> pageAfter(Database& database, const Listing& listing, const QUuid& id,
                            int limit) {
    return walk(database, listing, id, 0, limit);
}

QList<GameRecord> pageBefore(Database& database, Listing listing, const QUuid& id, int limit) {
    return reversed(walk(database, reversed(std::move(listing)), id, 0, limit));
}

qint64 forEach(Database& database, const GameFilter& filter, GameOrder order,
               const std::function<void(const GameRecord&)>& visit) {
    constexpr int pageSize = 2000;
    const Listing listing{filter, order, count(database, filter)};
    qint64 visited = 0;
    for (auto games = page(database, listing, 0, pageSize); !games.isEmpty();
         games = pageAfter(database, listing, games.last().id, pageSize)) {
        for (const GameRecord& game : std::as_const(games))
            visit(game);
        visited += games.size();
    }
    return visited;
}

QString recording(Database& database, const QUuid& id) {
    return database.value(u"SELECT recording FROM games WHERE id = ?"_s, {idText(id)}).toString();
}

void scan(Database& database, int version, qint64 first, qint64 last, int limit,
          const std::function<void(const Row&)>& visit, const Clause& condition) {
    enum Column { Recording = rivalsColumn + 1, Number, Owner, IsWhole };
    database.forEachRow(
        uR"(SELECT %1, recording, seq, %2, typeof(score) = 'integer' AND typeof(recording) = 'text'
            AND played_at BETWEEN -1e15 AND 1e15 AND json_valid(figures)
            FROM main.games NOT INDEXED WHERE seq BETWEEN ? AND ? AND %4 ORDER BY seq %3 LIMIT ?)"_s
            .arg(listedColumns(version), ownerColumn(version), first <= last ? u"ASC"_s : u"DESC"_s,
                 condition.sql),
        QVariantList{std::min(first, last), std::max(first, last)} + condition.values +
            QVariantList{limit},
        [&visit](const QSqlQuery& found) {
            Row row{found.value(Number).toLongLong(), found.value(Owner).toString(),
                    readGame(found), found.value(rivalsColumn).toString()};
            row.game.recording = found.value(Recording).toString();
            row.whole = found.value(IsWhole).toBool() && !row.game.id.isNull();
            visit(row);
        });
}

QVariantList startValues(const QDateTime& start) {
    return start.isValid() ? QVariantList{start.toMSecsSinceEpoch(), start.offsetFromUtc()}
                           : QVariantList(2);
}

QDateTime startIn(const QSqlQuery& row, int firstColumn) {
    if (row.isNull(firstColumn))
        return {};
    return QDateTime::fromMSecsSinceEpoch(row.value(firstColumn).toLongLong())
        .toOffsetFromUtc(row.value(firstColumn + 1).toInt());
}

QString idText(const QUuid& id) {
    return id.toString(QUuid::WithoutBraces);
}

} // namespace serpentine::queries

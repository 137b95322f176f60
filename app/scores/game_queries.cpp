#include "app/scores/game_queries.h"

#include "app/scores/database.h"
#include "app/scores/player_key.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

/// Up to this many games are quicker to collect and sort than to find along a sorted index.
constexpr qint64 mostGamesToSort = 10'000;

constexpr QStringView listedColumns =
    u"id, game, mode, variant, board_title, player, score, played_at, duration_ms, figures";

QString assistedIn(int version) {
    return version > 1 ? u"assisted"_s : u"0"_s;
}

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
                    .assisted = row.value(10).toBool()};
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
QList<GameRecord> walk(Database& database, const Listing& listing, const QUuid& after,
                       qint64 offset, qint64 limit) {
    const auto& [filter, order, total] = listing;
    const schema::Index sorted = schema::indexFor(order.key);
    const schema::Index index =
        total <= mostGamesToSort ? narrowestIndex(database, filter) : sorted;
    // An index can be entered at one place only, and `after` is the nearer one.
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

} // namespace

QList<GameRecord> readGames(Database& database, const Clause& search, QStringView order) {
    QList<GameRecord> games;
    database.forEachRow(
        u"SELECT %1, assisted FROM games NOT INDEXED WHERE seq IN (%2) ORDER BY %3"_s.arg(
            listedColumns, search.sql, order),
        search.values, [&](const QSqlQuery& row) { games.append(readGame(row)); });
    return games;
}

qint64 insert(Database& database, const GameRecord& game) {
    return database.run(
        uR"(INSERT INTO games (%1, assisted, player_key, recording)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING)"_s.arg(
            listedColumns),
        {idText(game.id), game.table.game, game.table.mode, game.table.variant, game.boardTitle,
         game.player, game.score, game.playedAt.toMSecsSinceEpoch(), game.durationMs,
         figuresText(game.figures), game.assisted, playerKey(game.player), game.recording});
}

qint64 insertAttached(Database& database, int version) {
    return database.run(uR"(INSERT INTO main.games (%1, assisted, player_key, recording)
        SELECT %1, %2, player_key, recording FROM other.games WHERE true ORDER BY seq
        ON CONFLICT (id) DO NOTHING)"_s.arg(listedColumns, assistedIn(version)));
}

bool has(Database& database, const QUuid& id) {
    return database.value(u"SELECT 1 FROM games WHERE id = ?"_s, {idText(id)}).toBool();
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

QList<GameRecord> top(Database& database, const GameFilter& filter, int limit) {
    if (tallied(database, filter) == 0)
        return {};
    Clause search = matching(database, filter);
    search.sql = u"SELECT seq %1 ORDER BY %2 LIMIT ?"_s.arg(search.sql, rankOrder);
    search.values.append(limit);
    return readGames(database, search, rankOrder);
}

qint64 rank(Database& database, const QUuid& id, bool fairOnly) {
    return database
        .value(uR"(SELECT count(*) FROM games AS mine CROSS JOIN games AS rival INDEXED BY by_table
            USING (game, mode, variant) WHERE mine.id = ? AND rival.score >= mine.score
            AND NOT (? AND (mine.assisted OR rival.assisted)) AND (rival.score > mine.score
                 OR (rival.played_at, rival.seq) <= (mine.played_at, mine.seq)))"_s,
               {idText(id), fairOnly})
        .toLongLong();
}

QString recording(Database& database, const QUuid& id) {
    return database.value(u"SELECT recording FROM games WHERE id = ?"_s, {idText(id)}).toString();
}

void scan(Database& database, int version, qint64 first, qint64 last, int limit,
          const std::function<void(qint64 number, const GameRecord&, bool whole)>& visit) {
    enum Column { Recording = 11, Number, IsWhole };
    database.forEachRow(
        uR"(SELECT %1, %2, recording, seq, typeof(score) = 'integer' AND typeof(recording) = 'text'
            AND played_at BETWEEN -1e15 AND 1e15 AND json_valid(figures)
            FROM main.games NOT INDEXED WHERE seq BETWEEN ? AND ? ORDER BY seq %3 LIMIT ?)"_s.arg(
            listedColumns, assistedIn(version), first <= last ? u"ASC"_s : u"DESC"_s),
        {std::min(first, last), std::max(first, last), limit}, [&visit](const QSqlQuery& row) {
            GameRecord game = readGame(row);
            game.recording = row.value(Recording).toString();
            visit(row.value(Number).toLongLong(), game,
                  row.value(IsWhole).toBool() && !game.id.isNull());
        });
}

QString idText(const QUuid& id) {
    return id.toString(QUuid::WithoutBraces);
}

} // namespace serpentine::queries

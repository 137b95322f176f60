#include "app/scores/game_queries.h"

#include "app/scores/database.h"
#include "app/scores/schema.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

/// Up to this many games are quicker to collect and sort than to find along a sorted index.
constexpr qint64 mostGamesToSort = 10'000;
constexpr char16_t keySeparator = u'\x1f';

constexpr QStringView listedColumns =
    u"id, game, mode, variant, board_title, player, score, played_at, duration_ms, figures";
/// Of two equal scores, the earlier ranks higher.
constexpr QStringView rankOrder = u"score DESC, played_at, seq";

/// Sorts "Álvaro" next to "alberto", which SQLite cannot, and keeps different names apart.
QString playerKey(const QString& name) {
    QString letters = name.normalized(QString::NormalizationForm_KD).toCaseFolded();
    letters.removeIf([](QChar c) { return c.isMark() || c == keySeparator; });
    return letters + keySeparator + name;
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
                    .durationMs = row.value(8).toLongLong()};
    const QJsonObject figures = QJsonDocument::fromJson(text(9).toUtf8()).object();
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        game.figures.insert(figure.key(), figure.value().toInteger());
    return game;
}

/// The games whose numbers `search` selects. Only these few are read from the table itself.
QList<GameRecord> readGames(Database& database, const Clause& search, QStringView order) {
    QList<GameRecord> games;
    database.forEachRow(u"SELECT %1 FROM games NOT INDEXED WHERE seq IN (%2) ORDER BY %3"_s.arg(
                            listedColumns, search.sql, order),
                        search.values, [&](const QSqlQuery& row) { games.append(readGame(row)); });
    return games;
}

QList<ScorePoint> readPoints(Database& database, const QString& sql, const QVariantList& values) {
    QList<ScorePoint> points;
    database.forEachRow(u"SELECT played_at, score "_s + sql, values, [&](const QSqlQuery& row) {
        points.append({row.value(0).toLongLong(), row.value(1).toLongLong()});
    });
    return points;
}

/// The columns that the filter fixes, with their values.
QVariantMap fixedColumns(const GameFilter& filter) {
    QVariantMap columns;
    if (filter.game)
        columns.insert(u"game"_s, *filter.game);
    if (filter.mode)
        columns.insert(u"mode"_s, *filter.mode);
    if (filter.variant)
        columns.insert(u"variant"_s, *filter.variant);
    if (filter.player)
        columns.insert(u"player_key"_s, playerKey(*filter.player));
    return columns;
}

Clause fromTallies(const GameFilter& filter) {
    const QVariantMap fixed = fixedColumns(filter);
    Clause clause{u"FROM tallies WHERE true"_s, fixed.values()};
    for (const QString& column : fixed.keys())
        clause.sql += u" AND %1 = ?"_s.arg(column);
    return clause;
}

/// What is left of an index's order once the filter has fixed its leading columns.
QStringList freeColumns(SortKey key, const GameFilter& filter) {
    const QVariantMap fixed = fixedColumns(filter);
    QStringList columns = schema::indexFor(key).order;
    while (fixed.contains(columns.first()))
        columns.removeFirst();
    return columns;
}

/// A unary plus has SQLite test a column as it walks the index, rather than plan around it.
Clause along(SortKey key, const GameFilter& filter, bool seekDate = true) {
    const QVariantMap fixed = fixedColumns(filter);
    const QStringList free = freeColumns(key, filter);
    Clause clause{u"FROM games INDEXED BY %1 WHERE true"_s.arg(schema::indexFor(key).name),
                  fixed.values()};
    for (const QString& column : fixed.keys())
        clause.sql += (free.contains(column) ? u" AND +%1 = ?"_s : u" AND %1 = ?"_s).arg(column);
    if (filter.since) {
        clause.sql += seekDate ? u" AND played_at >= ?"_s : u" AND +played_at >= ?"_s;
        clause.values.append(filter.since->toMSecsSinceEpoch());
    }
    return clause;
}

qint64 tallied(Database& database, const GameFilter& filter) {
    const Clause tallies = fromTallies(filter);
    return database.value(u"SELECT sum(games) "_s + tallies.sql, tallies.values).toLongLong();
}

/// A guess, made without counting: games are numbered roughly in the order of their dates.
qint64 gamesSince(Database& database, const QDateTime& since) {
    return database
        .value(uR"(SELECT abs((SELECT seq FROM games ORDER BY played_at DESC LIMIT 1) - seq)
        FROM games WHERE played_at >= ? ORDER BY played_at LIMIT 1)"_s,
               {since.toMSecsSinceEpoch()})
        .toLongLong();
}

SortKey narrowestIndex(Database& database, const GameFilter& filter) {
    if (filter.since && 2 * gamesSince(database, *filter.since) < tallied(database, filter))
        return SortKey::Date;
    if (filter.player)
        return SortKey::Player;
    return filter.game ? SortKey::Table : SortKey::Date;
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
    const SortKey index = total <= mostGamesToSort ? narrowestIndex(database, filter) : order.key;
    // An index can be entered at one place only, and `after` is the nearer one.
    Clause search = along(index, filter, after.isNull() || order.descending);
    const QStringList columns = freeColumns(order.key, filter);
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

/// Steps back in time from the best game to the best before it, and so on. Records that lie closer
/// together than `gapMs` count as one, which bounds the steps when every game is a record.
QList<ScorePoint> records(Database& database, const Clause& games, qint64 gapMs) {
    constexpr qint64 most = std::numeric_limits<qint64>::max();
    const QString step =
        u"%1 AND +played_at < ? AND score < ? ORDER BY %2 LIMIT 1"_s.arg(games.sql, rankOrder);
    QList<ScorePoint> found;
    for (ScorePoint bound{most, most};;) {
        const auto best =
            readPoints(database, step, games.values + QVariantList{bound.timeMs, bound.score});
        if (best.isEmpty())
            return found;
        found.prepend(best.first());
        bound = {best.first().timeMs - gapMs, best.first().score};
    }
}

} // namespace

Clause matching(Database& database, const GameFilter& filter) {
    return along(narrowestIndex(database, filter), filter);
}

qint64 insert(Database& database, const GameRecord& game) {
    return database.run(uR"(INSERT INTO games (%1, player_key, recording)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING)"_s.arg(
                            listedColumns),
                        {idText(game.id), game.table.game, game.table.mode, game.table.variant,
                         game.boardTitle, game.player, game.score,
                         game.playedAt.toMSecsSinceEpoch(), game.durationMs,
                         figuresText(game.figures), playerKey(game.player), game.recording});
}

qint64 insertAttached(Database& database) {
    return database.run(uR"(INSERT INTO main.games (%1, player_key, recording)
        SELECT %1, player_key, recording FROM other.games WHERE true
        ON CONFLICT (id) DO NOTHING)"_s.arg(listedColumns));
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
    Clause search = matching(database, filter);
    search.sql = u"SELECT seq %1 ORDER BY %2 LIMIT ?"_s.arg(search.sql, rankOrder);
    search.values.append(limit);
    return readGames(database, search, rankOrder);
}

qint64 rank(Database& database, const QUuid& id) {
    return database
        .value(uR"(SELECT count(*) FROM games AS mine CROSS JOIN games AS rival
            USING (game, mode, variant) WHERE mine.id = ? AND rival.score >= mine.score
            AND (rival.score > mine.score
                 OR (rival.played_at, rival.seq) <= (mine.played_at, mine.seq)))"_s,
               {idText(id)})
        .toLongLong();
}

QList<GameRecord> personalBests(Database& database, const GameFilter& filter) {
    const Clause tallies = fromTallies(filter);
    const Clause recent = along(SortKey::Player, {.since = filter.since});
    const QString search = uR"(SELECT (SELECT seq %1 AND (player_key, game, mode, variant) =
        (tallies.player_key, tallies.game, tallies.mode, tallies.variant)
        ORDER BY %2 LIMIT 1) %3)"_s.arg(recent.sql, rankOrder, tallies.sql);
    return readGames(database, {search, recent.values + tallies.values},
                     u"game, mode, variant, %1"_s.arg(rankOrder));
}

QList<TableSummary> tables(Database& database) {
    QList<TableSummary> found;
    database.forEachRow(
        uR"(SELECT game, mode, variant, sum(games),
            (SELECT board_title FROM games WHERE (game, mode, variant) =
                (tallies.game, tallies.mode, tallies.variant) ORDER BY score DESC LIMIT 1)
            FROM tallies GROUP BY game, mode, variant ORDER BY game, mode, variant)"_s,
        {}, [&](const QSqlQuery& row) {
            const auto text = [&](int column) { return row.value(column).toString(); };
            found.append({{text(0), text(1), text(2)}, text(4), row.value(3).toLongLong()});
        });
    return found;
}

QStringList players(Database& database) {
    QStringList names;
    database.forEachRow(u"SELECT DISTINCT player_key FROM tallies ORDER BY player_key"_s, {},
                        [&](const QSqlQuery& row) {
                            names.append(row.value(0).toString().section(keySeparator, 1));
                        });
    return names;
}

ScoreTrend trend(Database& database, const Listing& listing, int points) {
    ScoreTrend result{.games = listing.count};
    if (result.games == 0)
        return result;
    // Fibonacci hashing of the games' numbers picks an even sample, the same one every time.
    constexpr qint64 hashes = qint64{1} << 32;
    const Clause games = matching(database, listing.filter);
    result.scores = readPoints(
        database, games.sql + u" AND (seq * 2654435761 & 0xffffffff) < ? ORDER BY played_at, seq"_s,
        games.values + QVariantList{hashes * points / result.games});
    const bool thinned = result.games > points && !result.scores.isEmpty();
    const qint64 spanMs = thinned ? result.scores.last().timeMs - result.scores.first().timeMs : 0;
    result.records = records(
        database, along(listing.filter.player ? SortKey::Player : SortKey::Table, listing.filter),
        spanMs / points);
    return result;
}

QString recording(Database& database, const QUuid& id) {
    return database.value(u"SELECT recording FROM games WHERE id = ?"_s, {idText(id)}).toString();
}

void scan(Database& database, qint64 first, qint64 last, int limit,
          const std::function<void(qint64 number, std::optional<GameRecord>)>& visit) {
    enum Column { Recording = 10, Number, IsWhole };
    database.forEachRow(
        uR"(SELECT %1, recording, seq, typeof(score) = 'integer' AND typeof(recording) = 'text'
            AND played_at BETWEEN -1e15 AND 1e15 AND json_valid(figures)
            FROM games NOT INDEXED WHERE seq BETWEEN ? AND ? ORDER BY seq %2 LIMIT ?)"_s.arg(
            listedColumns, first <= last ? u"ASC"_s : u"DESC"_s),
        {std::min(first, last), std::max(first, last), limit}, [&visit](const QSqlQuery& row) {
            GameRecord game = readGame(row);
            game.recording = row.value(Recording).toString();
            const bool whole = row.value(IsWhole).toBool() && !game.id.isNull();
            visit(row.value(Number).toLongLong(), whole ? std::optional(game) : std::nullopt);
        });
}

QString idText(const QUuid& id) {
    return id.toString(QUuid::WithoutBraces);
}

} // namespace serpentine::queries

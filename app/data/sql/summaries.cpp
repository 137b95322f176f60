#include "app/data/sql/summaries.h"

#include "app/data/history/assistance.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "resources/files/name_order.h"

#include <QHash>

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

QList<ScorePoint> readPoints(Database& database, const QString& sql, const QVariantList& values) {
    QList<ScorePoint> points;
    database.forEachRow(u"SELECT played_at, score "_s + sql, values, [&](const QSqlQuery& row) {
        points.append({row.value(0).toLongLong(), row.value(1).toLongLong()});
    });
    return points;
}

/// Steps back in time from the best game to the best before it, and so on. Records that lie closer
/// together than `gapMs` count as one, which bounds the steps when every game is a record.
QList<ScorePoint> records(Database& database, const Clause& games, qint64 gapMs, qint64 startMs) {
    constexpr qint64 most = std::numeric_limits<qint64>::max();
    const QString step =
        u"%1 AND +played_at < ? AND score > 0 AND score < ? ORDER BY %2 LIMIT 1"_s.arg(games.sql,
                                                                                       rankOrder);
    QList<ScorePoint> found;
    for (ScorePoint bound{most, most}; bound.timeMs > startMs;) {
        const auto best =
            readPoints(database, step, games.values + QVariantList{bound.timeMs, bound.score});
        if (best.isEmpty())
            break;
        found.prepend(best.first());
        bound = {best.first().timeMs - gapMs, best.first().score};
    }
    return found;
}

/// Sets `onItsDay`. A game without help was on its day, so only the other Dailies are looked up.
void findThoseOnTheirDay(Database& database, const Clause& tallies, QList<DailyResult>& results) {
    using Daily = std::pair<QString, QString>;
    const auto dailyOf = [](const ScoreTable& table) { return Daily(table.game, table.variant); };
    QHash<Daily, QDate> inDoubt;
    for (const DailyResult& result : std::as_const(results))
        if (result.assisted)
            inDoubt.insert(dailyOf(result.table), result.day);
    for (const DailyResult& result : std::as_const(results))
        if (!result.assisted && !inDoubt.isEmpty())
            inDoubt.remove(dailyOf(result.table));
    if (inDoubt.isEmpty())
        return;

    const QString earliest = std::ranges::min(inDoubt.keys(), {}, &Daily::second).second;
    database.forEachRow(uR"(SELECT game, mode, variant, played_at, started_at, utc_offset
            FROM games INDEXED BY by_player WHERE (player_id, game, mode, variant) IN
            (SELECT player_id, game, mode, variant %1 AND variant >= ?
                GROUP BY game, mode, variant, player_id HAVING min(assisted)))"_s.arg(tallies.sql),
                        tallies.values + QVariantList{earliest}, [&](const QSqlQuery& row) {
                            const auto daily = inDoubt.constFind(dailyOf(tableIn(row)));
                            if (daily != inDoubt.cend() &&
                                wasPlayedOn(*daily, {.playedAt = QDateTime::fromMSecsSinceEpoch(
                                                         row.value(3).toLongLong()),
                                                     .startedAt = startIn(row, 4)}))
                                inDoubt.erase(daily);
                        });
    for (DailyResult& result : results)
        result.onItsDay = !inDoubt.contains(dailyOf(result.table));
}

} // namespace

QList<TableSummary> tables(Database& database) {
    QList<TableSummary> found;
    database.forEachRow(uR"(SELECT game, mode, variant, sum(games),
            (SELECT board_title FROM games INDEXED BY by_table
                WHERE tallies.mode <> ? AND (game, mode, variant) =
                (tallies.game, tallies.mode, tallies.variant) ORDER BY score DESC LIMIT 1)
            FROM tallies GROUP BY game, mode, variant ORDER BY game, mode, variant)"_s,
                        {QString(dailyMode)}, [&](const QSqlQuery& row) {
                            found.append(
                                {tableIn(row), row.value(4).toString(), row.value(3).toLongLong()});
                        });
    return found;
}

QStringList players(Database& database, const GameFilter& filter) {
    const Clause tallies = fromTallies(filter);
    QStringList names;
    database.forEachRow(
        u"SELECT name FROM players WHERE id IN (SELECT player_id %1) ORDER BY name_key"_s.arg(
            tallies.sql),
        tallies.values, [&](const QSqlQuery& row) { names.append(row.value(0).toString()); });
    std::ranges::stable_sort(names, namedBefore);
    return names;
}

QList<ModeTotal> modeTotals(Database& database, const GameFilter& filter) {
    const Clause tallies = fromTallies(filter);
    QList<ModeTotal> totals;
    // Beside max(), SQLite takes `variant` from the row that has the maximum.
    database.forEachRow(
        uR"(SELECT game, mode, variant, sum(games), total(time), max(games) FROM (
            SELECT game, mode, variant, sum(games) AS games, total(duration_ms) AS time %1
            GROUP BY game, mode, variant)
        GROUP BY game, mode ORDER BY game, sum(games) DESC, mode)"_s.arg(tallies.sql),
        tallies.values, [&](const QSqlQuery& row) {
            totals.append({tableIn(row), row.value(3).toLongLong(), row.value(4).toLongLong()});
        });
    return totals;
}

QMap<QString, qint64> lowest(Database& database, const GameFilter& filter,
                             const QStringList& figures) {
    const Clause games = ranked(along(schema::timelineIndex(), filter));
    QMap<QString, qint64> least;
    database.forEachRow(uR"(SELECT figure.key, MIN(figure.value)
            FROM (SELECT figures %1), json_each(iif(json_valid(figures), figures, '{}')) AS figure
            GROUP BY figure.key)"_s.arg(games.sql),
                        games.values, [&](const auto& row) {
                            if (const QString name = row.value(0).toString();
                                figures.contains(name))
                                least.insert(name, row.value(1).toLongLong());
                        });
    return least;
}

QList<DailyResult> dailies(Database& database, GameFilter filter, int limit) {
    if (filter.mode.value_or(dailyMode) != dailyMode)
        return {};
    filter.mode = dailyMode;
    const Clause tallies = fromTallies(filter);
    const Clause games = eligibleBy(filter);
    QList<DailyResult> results;
    database.forEachRow(
        uR"(SELECT game, mode, variant, assisted, %1, %2 %3
            ORDER BY game DESC, mode DESC, variant DESC LIMIT ?)"_s.arg(
            bestOfTally(u"score", games, u"AND assisted = tallies.assisted"_s), parOfTally,
            tallies.sql),
        games.values + tallies.values + QVariantList{limit}, [&](const QSqlQuery& row) {
            if (row.isNull(4))
                return;
            const ScoreTable table = tableIn(row);
            const bool sameDay = !results.isEmpty() && results.last().table == table;
            results.append({table, sameDay ? results.last().day : dayOf(table).value_or(QDate()),
                            row.value(4).toLongLong(),
                            row.isNull(5) ? std::nullopt : std::optional(row.value(5).toLongLong()),
                            row.value(3).toBool()});
        });
    findThoseOnTheirDay(database, tallies, results);
    std::ranges::stable_sort(results, {}, &DailyResult::day);
    return results;
}

ScoreTrend trend(Database& database, const Listing& listing, int points) {
    ScoreTrend result{.games = listing.count};
    if (result.games == 0)
        return result;
    QList<std::pair<qint64, GameFilter>> shares;
    for (const QString& name : players(database, listing.filter)) {
        GameFilter own = listing.filter;
        own.player = name;
        shares.append({tallied(database, own), own});
    }
    std::ranges::stable_sort(shares, std::greater{}, &std::pair<qint64, GameFilter>::first);

    const Clause inOrder = along(schema::timelineIndex(), listing.filter);
    const auto timeAt = [&](QStringView end) {
        return database
            .value(u"SELECT played_at %1 ORDER BY played_at %2 LIMIT 1"_s.arg(inOrder.sql, end),
                   inOrder.values)
            .toLongLong();
    };
    const qint64 startMs = timeAt(u"ASC");
    const qint64 gapMs = result.games > points ? (timeAt(u"DESC") - startMs) / points : 0;
    result.records = records(
        database,
        ranked(along(schema::indexFor(listing.filter.player ? SortKey::Player : SortKey::Table),
                     listing.filter)),
        gapMs, startMs);

    // Fibonacci hashing of the games' numbers picks an even sample, the same one every time.
    constexpr double hashes = 0x1p32;
    const double inPeriod =
        static_cast<double>(result.games) / static_cast<double>(tallied(database, listing.filter));
    const double wanted =
        result.games > points ? points / static_cast<double>(shares.size()) : hashes;
    for (const auto& [games, own] : std::as_const(shares)) {
        const Clause search = along(schema::indexFor(SortKey::Player), own);
        const double kept = std::min(1.0, wanted / (inPeriod * static_cast<double>(games)));
        const auto scores = readPoints(
            database,
            search.sql + u" AND (seq * 2654435761 & 0xffffffff) < ? ORDER BY played_at, seq"_s,
            search.values + QVariantList{static_cast<qint64>(kept * hashes)});
        if (!scores.isEmpty())
            result.lines.append({*own.player, scores});
    }
    return result;
}

} // namespace serpentine::queries

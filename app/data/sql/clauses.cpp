#include "app/data/sql/clauses.h"

#include "app/data/history/endings.h"
#include "app/data/players/player_key.h"
#include "app/data/sql/database.h"

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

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
        columns.insert(u"player_id"_s, playerKey(*filter.player));
    if (filter.fairOnly)
        columns.insert(u"assisted"_s, 0);
    if (filter.outcome)
        columns.insert(u"outcome"_s, static_cast<int>(*filter.outcome));
    return columns;
}

/// Adds the filter's list of tables, if it has one. With `seek`, the index is entered at each mode.
void limitToTables(Clause& clause, const GameFilter& filter, bool seek) {
    if (!filter.tables)
        return;
    QMap<QStringList, QStringList> variantsByMode;
    for (const ScoreTable& table : *filter.tables)
        variantsByMode[{table.game, table.mode}] << table.variant;
    // Most games are turned away by their mode, which costs less than looking up their variant.
    QVariantList modes;
    clause.sql += u" AND (false"_s;
    for (const auto& [mode, variants] : variantsByMode.asKeyValueRange()) {
        modes.append(mode);
        clause.sql += u" OR +mode = ? AND +game = ?"_s;
        clause.values << mode.last() << mode.first();
        if (!variants.contains(GameFilter::wholeMode)) {
            clause.sql += u" AND +variant IN (SELECT value FROM json_each(?))"_s;
            clause.values << jsonText(variants);
        }
    }
    clause.sql += u')';
    if (seek) {
        clause.sql += uR"( AND (game, mode) IN (SELECT json_extract(value, '$[0]'),
            json_extract(value, '$[1]') FROM json_each(?)))"_s;
        clause.values << jsonText(modes);
    }
}

QString equalsValue(const QString& column) {
    return u"%1 = %2"_s.arg(column, column == u"player_id" ? idOfNameKey : u"?");
}

/// Estimates the number of games since a date: games are numbered roughly in date order.
qint64 gamesSince(Database& database, const QDateTime& since) {
    return database
        .value(uR"(SELECT abs((SELECT seq FROM games ORDER BY played_at DESC LIMIT 1) - seq)
        FROM games WHERE played_at >= ? ORDER BY played_at LIMIT 1)"_s,
               {since.toMSecsSinceEpoch()})
        .toLongLong();
}

} // namespace

Clause ranked(Clause search) {
    search.sql += u" AND outcome <> %1 AND mode NOT IN ('%2')"_s.arg(
        QString::number(static_cast<int>(GameOutcome::Lost)), matchModes().join(u"','"));
    return search;
}

Clause fromTallies(const GameFilter& filter) {
    const QVariantMap fixed = fixedColumns(filter);
    Clause clause{u"FROM tallies WHERE true"_s, fixed.values()};
    for (const QString& column : fixed.keys())
        clause.sql += u" AND "_s + equalsValue(column);
    limitToTables(clause, filter, true);
    return clause;
}

qint64 tallied(Database& database, const GameFilter& filter) {
    const Clause tallies = fromTallies(filter);
    return database.value(u"SELECT sum(games) "_s + tallies.sql, tallies.values).toLongLong();
}

QStringList freeColumns(const schema::Index& index, const GameFilter& filter) {
    const QVariantMap fixed = fixedColumns(filter);
    QStringList columns = index.order;
    while (fixed.contains(columns.first()))
        columns.removeFirst();
    return columns;
}

// A unary plus has SQLite test a column as it walks the index, rather than plan around it.
Clause along(const schema::Index& index, const GameFilter& filter, bool seekDate) {
    const QVariantMap fixed = fixedColumns(filter);
    const QStringList free = freeColumns(index, filter);
    Clause clause{u"FROM games INDEXED BY %1 WHERE true"_s.arg(index.name), fixed.values()};
    for (const QString& column : fixed.keys())
        clause.sql += (free.contains(column) ? u" AND +"_s : u" AND "_s) + equalsValue(column);
    limitToTables(clause, filter, free.first() == u"game");
    if (filter.since) {
        clause.sql += seekDate ? u" AND played_at >= ?"_s : u" AND +played_at >= ?"_s;
        clause.values.append(filter.since->toMSecsSinceEpoch());
    }
    return clause;
}

schema::Index narrowestIndex(Database& database, const GameFilter& filter) {
    if (filter.since && 2 * gamesSince(database, *filter.since) < tallied(database, filter))
        return schema::indexFor(SortKey::Date);
    if (filter.player)
        return schema::indexFor(SortKey::Player);
    return schema::indexFor(filter.game || filter.tables ? SortKey::Table : SortKey::Date);
}

Clause matching(Database& database, const GameFilter& filter) {
    return along(narrowestIndex(database, filter), filter);
}

Clause eligibleBy(const GameFilter& filter, SortKey index) {
    return along(schema::indexFor(index),
                 {.since = filter.since, .fairOnly = filter.fairOnly, .outcome = filter.outcome});
}

QString bestOfTally(QStringView column, const Clause& games, const QString& condition) {
    return uR"((SELECT %1 %2 AND (player_id, game, mode, variant) =
        (tallies.player_id, tallies.game, tallies.mode, tallies.variant) %3
        ORDER BY %4 LIMIT 1))"_s.arg(column, games.sql, condition, rankOrder);
}

ScoreTable tableIn(const QSqlQuery& row) {
    return {row.value(0).toString(), row.value(1).toString(), row.value(2).toString()};
}

GameOutcome outcomeIn(const QSqlQuery& row, int column) {
    // A damaged file may hold any number.
    const int number = row.value(column).toInt();
    return static_cast<GameOutcome>(
        number >= 0 && number <= static_cast<int>(GameOutcome::Drawn) ? number : 0);
}

} // namespace serpentine::queries

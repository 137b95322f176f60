#pragma once

#include "app/data/history/listing.h"
#include "app/data/sql/schema.h"

#include <QVariant>

class QSqlQuery;

/// Turns a filter into SQL. Each search names its index, so its cost is known: at worst one pass
/// over that index, and never a sort of more than a few thousand games.
namespace serpentine::queries {

/// Of two equal scores, the earlier ranks higher.
inline constexpr QStringView rankOrder = u"score DESC, played_at, seq";

/// Subqueries for the id of the player with a given `playerKey`, and for a row's player name.
inline constexpr QStringView idOfNameKey = u"(SELECT id FROM main.players WHERE name_key = ?)";
inline constexpr QStringView nameOfPlayer = u"(SELECT name FROM main.players WHERE id = player_id)";

/// A piece of SQL and the values for its question marks.
struct Clause {
    QString sql;
    QVariantList values;
};

/// Narrows a search of games or tallies to those that are ranked: no loss is, and no match.
Clause ranked(Clause search);

/// "FROM tallies WHERE ...". Tallies have no dates, so the filter's `since` is ignored.
Clause fromTallies(const GameFilter& filter);
qint64 tallied(Database& database, const GameFilter& filter);

/// The index's sort columns, without the leading ones that the filter fixes.
QStringList freeColumns(const schema::Index& index, const GameFilter& filter);
/// "FROM games ... WHERE ...", forced to use this index.
Clause along(const schema::Index& index, const GameFilter& filter, bool seekDate = true);
schema::Index narrowestIndex(Database& database, const GameFilter& filter);
/// Like `along`, with whichever index is quickest. The rows come in no particular order.
Clause matching(Database& database, const GameFilter& filter);

/// The games that pass the rest of the filter, once a tally has fixed the table and the player.
Clause eligibleBy(const GameFilter& filter, SortKey index = SortKey::Player);
/// A subquery for a column of the best game of a tally. It needs the values of `games`.
QString bestOfTally(QStringView column, const Clause& games, const QString& condition = {});
inline constexpr QStringView parOfTally =
    u"(SELECT par FROM pars WHERE (game, variant) = (tallies.game, tallies.variant))";

/// Reads the first three columns.
ScoreTable tableIn(const QSqlQuery& row);
GameOutcome outcomeIn(const QSqlQuery& row, int column);

} // namespace serpentine::queries

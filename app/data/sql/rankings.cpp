#include "app/data/sql/rankings.h"

#include "app/data/history/assistance.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

/// The games that can be a best. A score of 0 is ranked, but it is none.
Clause contenders(const GameFilter& filter, SortKey index = SortKey::Player) {
    Clause games = ranked(eligibleBy(filter, index));
    games.sql += u" AND score > 0"_s;
    return games;
}

/// One player's best Daily of one game, measured against its par.
GameRecord bestDaily(Database& database, const GameFilter& filter) {
    const Clause tallies = fromTallies(filter);
    const Clause games = contenders(filter);
    GameFilter day = filter;
    day.tables.reset();
    QVariant par;
    // The LIMIT keeps SQLite from repeating the subqueries for the order.
    database.forEachRow(
        uR"(SELECT variant, par FROM (SELECT variant, %1 AS best, %2 AS par %3 LIMIT -1)
            WHERE best NOT NULL ORDER BY 1.0 * best / par DESC, best DESC LIMIT 1)"_s.arg(
            bestOfTally(u"score", games), parOfTally, tallies.sql),
        games.values + tallies.values, [&](const QSqlQuery& row) {
            day.variant = row.value(0).toString();
            par = row.value(1);
        });
    GameRecord best = day.variant ? top(database, day, 1).value(0) : GameRecord();
    if (!par.isNull())
        best.figures[u"par"_s] = par.toLongLong();
    return best;
}

QList<GameRecord> bestDailies(Database& database, GameFilter filter) {
    if (filter.mode.value_or(dailyMode) != dailyMode)
        return {};
    filter.mode = dailyMode;
    const Clause tallies = fromTallies(filter);
    QList<GameFilter> entries;
    database.forEachRow(u"SELECT game, %1 FROM (SELECT DISTINCT game, player_id %2)"_s.arg(
                            nameOfPlayer, tallies.sql),
                        tallies.values, [&](const QSqlQuery& row) {
                            GameFilter& entry = entries.emplace_back(filter);
                            entry.game = row.value(0).toString();
                            entry.player = row.value(1).toString();
                        });
    QList<GameRecord> games;
    for (const GameFilter& entry : std::as_const(entries))
        if (const GameRecord best = bestDaily(database, entry); !best.id.isNull())
            games << best;
    std::ranges::stable_sort(games, std::greater{}, [](const GameRecord& game) {
        return std::pair(
            DailyResult{.score = game.score, .par = game.figures.value(u"par"_s)}.shareOfPar(),
            game.score);
    });
    return games;
}

bool shareAPodium(const ScoreTable& one, const ScoreTable& other) {
    return one.mode == dailyMode ? one.game == other.game && one.mode == other.mode : one == other;
}

/// Counts each podium's games, and looks for a score that its best has beaten. Any Daily but an
/// equal one of the same day is below the best Daily.
void describe(Database& database, const GameFilter& filter, QList<Podium>& podiums) {
    QStringList ids;
    for (const Podium& podium : std::as_const(podiums))
        ids << idText(podium.bests.first().id);
    const Clause tallies = fromTallies({.fairOnly = filter.fairOnly, .outcome = filter.outcome});
    const Clause games = contenders(filter, SortKey::Table);
    const QString facts = uR"(SELECT wanted.key,
        (SELECT sum(games) %1 AND (game, mode) = (best.game, best.mode) %3),
        EXISTS (SELECT 1 %2 AND (game, mode) = (best.game, best.mode) %3 AND %4)
        FROM json_each(?) AS wanted CROSS JOIN games AS best ON best.id = wanted.value
        WHERE best.mode %5 ?)"_s;
    for (const QString& query :
         {facts.arg(tallies.sql, games.sql, u"AND variant = best.variant", u"score < best.score",
                    u"<>"),
          facts.arg(tallies.sql, games.sql, u"", u"(variant, score) <> (best.variant, best.score)",
                    u"=")})
        database.forEachRow(
            query, tallies.values + games.values + QVariantList{jsonText(ids), QString(dailyMode)},
            [&podiums](const QSqlQuery& row) {
                Podium& podium = podiums[row.value(0).toInt()];
                podium.table.games = row.value(1).toLongLong();
                podium.hasRecord = row.value(2).toBool();
            });
}

} // namespace

QList<GameRecord> top(Database& database, const GameFilter& filter, int limit) {
    if (const Clause tallies = ranked(fromTallies(filter));
        database.value(u"SELECT 1 %1 LIMIT 1"_s.arg(tallies.sql), tallies.values).isNull())
        return {};
    Clause search = ranked(matching(database, filter));
    search.sql = u"SELECT seq %1 ORDER BY %2 LIMIT ?"_s.arg(search.sql, rankOrder);
    search.values.append(limit);
    return readGames(database, search, rankOrder);
}

qint64 rank(Database& database, const QUuid& id, bool fairOnly) {
    const Clause games = ranked(eligibleBy({.fairOnly = fairOnly}, SortKey::Table));
    const Clause own = ranked(
        {u"FROM games AS mine WHERE id = ? AND NOT (? AND assisted)"_s, {idText(id), fairOnly}});
    return database
        .value(uR"(SELECT (SELECT count(*) %1 AND score >= mine.score
            AND (game, mode, variant) = (mine.game, mine.mode, mine.variant)
            AND (score > mine.score OR (played_at, seq) <= (mine.played_at, mine.seq))) %2)"_s.arg(
                   games.sql, own.sql),
               games.values + own.values)
        .toLongLong();
}

QList<GameRecord> personalBests(Database& database, const GameFilter& filter) {
    const Clause tallies = ranked(fromTallies(filter));
    const Clause games = contenders(filter);
    QList<GameRecord> bests =
        readGames(database,
                  {u"SELECT %1 %2 AND mode <> ?"_s.arg(bestOfTally(u"seq", games), tallies.sql),
                   games.values + tallies.values + QVariantList{QString(dailyMode)}},
                  u"game, mode, variant, %1"_s.arg(rankOrder)) +
        bestDailies(database, filter);
    std::ranges::stable_sort(bests, {}, [](const GameRecord& game) {
        return std::tie(game.table.game, game.table.mode);
    });
    return bests;
}

QList<Podium> podiums(Database& database, GameFilter filter) {
    filter.player.reset();
    QList<Podium> found;
    for (const GameRecord& best : personalBests(database, filter)) {
        if (found.isEmpty() || !shareAPodium(found.last().table.table, best.table))
            found.append(
                Podium{{best.table, best.table.mode == dailyMode ? QString() : best.boardTitle}});
        found.last().bests << best;
    }
    describe(database, filter, found);
    return found;
}

} // namespace serpentine::queries

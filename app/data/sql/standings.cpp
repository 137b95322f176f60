#include "app/data/sql/standings.h"

#include "app/data/sql/database.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/rivals.h"
#include "core/session/ranking.h"

#include <algorithm>
#include <array>
#include <map>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

qint64 gamesOf(const Standing& standing) {
    return standing.won + standing.lost + standing.drawn;
}

/// A duel's rival, or the strength of the bots in Versus. Empty if the table has no bots.
QString kindOfBots(const ScoreTable& table) {
    const auto ranking = table.ranking();
    if (!ranking || ranking->term(ranked_by::bots) == "0")
        return {};
    const std::string strength = ranking->term(ranked_by::strength);
    return QString::fromStdString(strength.empty() ? ranking->term(ranked_by::bots) : strength);
}

/// In place of a kind of bots, it keeps a visitor apart from a player here who has the same name.
const QString visitorsKind = u"~"_s;

/// Adds up each player's own games. The games of one table must come together.
class Scoreboard {
public:
    void add(const Standing& pair, const QString& bots, GameOutcome result, qint64 games) {
        if (result == GameOutcome::Played)
            return;
        Line& line =
            lines_.try_emplace({pair.table.mode, pair.player, pair.opponent, bots}, Line{pair})
                .first->second;
        Standing& standing = line.standing;
        (result == GameOutcome::Won    ? standing.won
         : result == GameOutcome::Lost ? standing.lost
                                       : standing.drawn) += games;
        line.inLastTable =
            games +
            (std::exchange(line.lastTable, pair.table) == pair.table ? line.inLastTable : 0);
        if (line.inLastTable > line.inMainTable) {
            line.inMainTable = line.inLastTable;
            standing.table = pair.table;
        }
    }

    QList<Standing> standings() const {
        QList<Standing> all;
        for (const auto& [key, line] : lines_)
            if (key.back() == visitorsKind || speaksForBoth(line.standing))
                all << line.standing;
        std::ranges::stable_sort(all, std::greater{}, gamesOf);
        return all;
    }

private:
    struct Line {
        Standing standing;
        ScoreTable lastTable;
        qint64 inLastTable = 0;
        qint64 inMainTable = 0;
    };

    /// Each of a pair has the matches stored, unless one has deleted some. The fuller account is
    /// kept, and of two that are equal, the leader's.
    bool speaksForBoth(const Standing& own) const {
        const auto other = lines_.find({own.table.mode, own.opponent, own.player, {}});
        if (other == lines_.end())
            return true;
        const Standing& theirs = other->second.standing;
        return std::tuple(gamesOf(own), own.won, theirs.player) >
               std::tuple(gamesOf(theirs), theirs.won, own.player);
    }

    /// By mode, player, opponent and kind of bots.
    std::map<std::array<QString, 4>, Line> lines_;
};

} // namespace

QList<Standing> standings(Database& database, const GameFilter& filter) {
    PlayerData everyone;
    readPlayers(database, everyone);
    const Clause games = filter.since ? matching(database, filter) : fromTallies(filter);
    Scoreboard board;
    ScoreTable table;
    QString bots;
    database.forEachRow(
        uR"(SELECT game, mode, variant, player_id, outcome, rivals, %1 %2
        AND +mode IN (SELECT value FROM json_each(?))
        GROUP BY game, mode, variant, player_id, outcome, rivals)"_s.arg(
            filter.since ? u"count(*)" : u"sum(games)", games.sql),
        games.values + QVariantList{jsonText(matchModes())}, [&](const QSqlQuery& row) {
            const Player* player = everyone.withId(row.value(3).toString());
            if (!player)
                return;
            if (const ScoreTable before = std::exchange(table, tableIn(row)); before != table)
                bots = kindOfBots(table);
            const qint64 count = row.value(6).toLongLong();
            GameOutcome againstBots = outcomeIn(row, 4);
            for (const auto& [name, result, isBots, isVisitor] :
                 rivals::entriesIn(row.value(5).toString(), everyone)) {
                if (isBots)
                    againstBots = result;
                // After a merge, a player may have played themselves.
                else if (!name.isEmpty() && name != player->name)
                    board.add({player->name, name, table}, isVisitor ? visitorsKind : QString(),
                              result, count);
            }
            if (!bots.isEmpty())
                board.add({player->name, {}, table}, bots, againstBots, count);
        });
    return board.standings();
}

} // namespace serpentine::queries

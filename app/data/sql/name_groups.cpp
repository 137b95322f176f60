#include "app/data/sql/name_groups.h"

#include "app/data/history/assistance.h"
#include "app/data/history/game_words.h"
#include "app/data/players/player_key.h"
#include "app/data/sql/database.h"
#include "app/data/sql/summaries.h"
#include "resources/files/name_order.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

QList<GameFilter> byPlayer(Database& database, const GameFilter& filter) {
    QList<GameFilter> groups;
    for (const QString& name : players(database, filter))
        groups.emplaceBack(filter).player = name;
    return groups;
}

/// A game's Dailies stay one group, since their index has them in the order of their days.
QList<GameFilter> byTable(Database& database, const GameFilter& filter) {
    using Named = std::pair<QString, GameFilter>;
    QList<Named> named;
    const Clause tallies = fromTallies(filter);
    database.forEachRow(
        uR"(SELECT game, mode, variant, (SELECT board_title FROM games INDEXED BY by_table
            WHERE (game, mode, variant) = (own.game, own.mode, own.variant) ORDER BY score DESC LIMIT 1)
        FROM (SELECT DISTINCT game, mode, iif(mode = ?, '', variant) AS variant %1) AS own)"_s.arg(
            tallies.sql),
        QVariantList{QString(dailyMode)} + tallies.values, [&](const QSqlQuery& row) {
            const ScoreTable table = tableIn(row);
            GameFilter group = filter;
            group.game = table.game;
            group.mode = table.mode;
            if (table.mode != dailyMode) {
                group.variant = table.variant;
                group.tables.reset();
            }
            named.append({GameWords::nameOf(table, row.value(3).toString()).full(), group});
        });
    std::ranges::stable_sort(named, namedBefore, &Named::first);
    QList<GameFilter> groups;
    std::ranges::transform(named, std::back_inserter(groups), &Named::second);
    return groups;
}

} // namespace

QList<GameFilter> groupsInOrder(Database& database, const GameFilter& filter, SortKey key) {
    if (key == SortKey::Player && !filter.player)
        return byPlayer(database, filter);
    return key == SortKey::Table ? byTable(database, filter) : QList{filter};
}

bool isOfGroup(const GameRecord& game, const GameFilter& group) {
    const auto fits = [](const QString& value, const std::optional<QString>& wanted) {
        return !wanted || value == *wanted;
    };
    return fits(game.table.game, group.game) && fits(game.table.mode, group.mode) &&
           fits(game.table.variant, group.variant) &&
           (!group.player || playerKey(game.player) == playerKey(*group.player));
}

} // namespace serpentine::queries

#include "app/data/history/backlog.h"

#include "app/data/players/starred_boards.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/schema.h"
#include "app/data/store.h"
#include "core/session/games.h"
#include "core/session/replay_text.h"

using namespace Qt::StringLiterals;

namespace serpentine {

StoreResult<UncheckedGames> Backlog::uncheckedGames(int limit) const {
    Database& database = store_.database();
    return attempt([&] {
        UncheckedGames found;
        QList<qint64> numbers;
        database.forEachRow(
            u"SELECT seq FROM unappraised ORDER BY seq LIMIT ?"_s, {limit},
            [&numbers](const QSqlQuery& row) { numbers << row.value(0).toLongLong(); });
        if (numbers.isEmpty())
            return found;
        found.firstNumber = numbers.first();
        found.lastNumber = numbers.last();
        found.waiting = database.value(u"SELECT max(seq) FROM unappraised"_s).toLongLong() -
                        numbers.first() + 1;
        database.readConsistently([&] {
            const PlayerData data = queries::playerData(database);
            queries::scan(database, schema::currentVersion, numbers.first(), numbers.last(), -1,
                          [&](const queries::Row& row) {
                              if (const Player* player = data.withId(row.owner); row.whole)
                                  found.games.insert(row.number, row.game)->player =
                                      player ? player->name : QString();
                          });
        });
        return found;
    });
}

StoreResult<> Backlog::markChecked(const UncheckedGames& looked, qint64 lastNumber,
                                   const QMap<QString, Marks>& won,
                                   const QList<std::pair<ScoreTable, qint64>>& pars) {
    QStringList ids;
    for (const GameRecord& game : looked.games)
        ids << queries::idText(game.id);
    Database& database = store_.database();
    return attempt([&] {
        store_.transact([&] {
            if (database
                    .value(
                        u"SELECT count(*) FROM games WHERE id IN (SELECT value FROM json_each(?))"_s,
                        {jsonText(ids)})
                    .toLongLong() < ids.size())
                return;
            queries::apply(database, {.won = won});
            database.run(u"DELETE FROM unappraised WHERE seq <= ?"_s, {lastNumber});
            for (const auto& [daily, par] : pars)
                database.run(u"INSERT OR IGNORE INTO pars VALUES (?, ?, ?)"_s,
                             {daily.game, daily.variant,
                              qint64{dailyTarget(daily.ranking().value_or(Ranking()), par)}});
        });
    });
}

StoreResult<std::optional<GameRecord>> Backlog::nextUnrated() const {
    Database& database = store_.database();
    return attempt([&] {
        const QVariant id = database.value(u"SELECT id FROM unrated CROSS JOIN games USING (id)"_s);
        return id.isNull() ? std::nullopt : queries::game(database, QUuid(id.toString()));
    });
}

StoreResult<> Backlog::rate(const QUuid& game, int stars) {
    Database& database = store_.database();
    return attempt([&] {
        store_.transact([&] {
            const QString id = queries::idText(game);
            database.run(u"DELETE FROM unrated WHERE id = ?"_s, {id});
            const auto stored = queries::game(database, game);
            const auto recording = parseReplay(stored ? stored->recording.toStdString() : "");
            if (!recording || stars <= stored->figures.value(u"stars"_s))
                return;
            database.run(
                u"UPDATE games SET figures = json_set(figures, '$.stars', ?) WHERE id = ?"_s,
                {stars, id});
            if (const QString board = starredBoardOf(recording->setup, stored->table);
                !board.isEmpty())
                queries::apply(database,
                               {.won = {{stored->player, {{Player::starsKey(board), stars}}}}});
        });
    });
}

} // namespace serpentine

#include "app/data/sql/player_queries.h"

#include "app/data/players/player_key.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/rivals.h"
#include "core/session/replay_text.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace serpentine::queries {
namespace {

QVariant fromJson(const QVariant& text) {
    return QJsonDocument::fromJson(text.toString().toUtf8()).toVariant();
}

QString unfinishedQuery(Recordings recordings) {
    return uR"(SELECT id, (SELECT name FROM players WHERE id = player_id), game, mode, ranked,
        started_at, utc_offset, saved_at, %1 FROM unfinished )"_s.arg(
        recordings == Recordings::With ? u"recording, rival"_s : u"NULL, NULL"_s);
}

UnfinishedGame unfinishedIn(const QSqlQuery& row) {
    const auto text = [&row](int column) { return row.value(column).toString(); };
    return {.id = QUuid::fromString(text(0)),
            .player = text(1),
            .game = text(2),
            .mode = text(3),
            .ranked = row.value(4).toBool(),
            .startedAt = startIn(row, 5),
            .savedAt = QDateTime::fromMSecsSinceEpoch(row.value(7).toLongLong()),
            .recording = text(8),
            .ghost = text(9)};
}

void writeMarks(Database& database, const Player& before, const Player& player) {
    const auto rowOf = [](const Player& owner, const QString& key) {
        return QVariantList{owner.marks.value(key), owner.wonSinceMerge.contains(key)
                                                        ? QVariant(owner.wonSinceMerge[key])
                                                        : QVariant()};
    };
    QList<QVariantList> changed;
    QList<QVariantList> gone;
    for (const auto& [key, value] : player.marks.asKeyValueRange())
        if (value > 0 && rowOf(player, key) != rowOf(before, key))
            changed.append(QVariantList{player.id, key} + rowOf(player, key));
    for (const QString& key : before.marks.keys())
        if (player.marks.value(key) <= 0)
            gone.append({player.id, key});
    database.runForEach(u"REPLACE INTO main.marks VALUES (?, ?, ?, ?)"_s, changed);
    database.runForEach(u"DELETE FROM main.marks WHERE player_id = ? AND key = ?"_s, gone);
}

void writePlayer(Database& database, const Player& before, const Player& player) {
    QVariantMap choices;
    for (const auto& [key, value] : player.choices.asKeyValueRange())
        choices.insert(key, value);
    database.run(
        uR"(INSERT INTO main.players VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
        (name, name_key, origins, former_names, choices) = (excluded.name, excluded.name_key,
        excluded.origins, excluded.former_names, excluded.choices))"_s,
        {player.id, player.name, playerKey(player.name), jsonText(player.origins),
         jsonText(player.formerNames), jsonText(choices)});
    writeMarks(database, before, player);
}

} // namespace

void readPlayers(Database& database, PlayerData& data) {
    database.forEachRow(uR"(SELECT id, name, origins, former_names, choices
        FROM main.players NOT INDEXED WHERE id <> '')"_s,
                        {}, [&data](const QSqlQuery& row) {
                            Player player{.id = row.value(0).toString(),
                                          .name = row.value(1).toString(),
                                          .formerNames = fromJson(row.value(3)).toStringList(),
                                          .origins = fromJson(row.value(2)).toStringList()};
                            for (const QVariantMap choices = fromJson(row.value(4)).toMap();
                                 const auto& [key, value] : choices.asKeyValueRange())
                                player.choices.insert(key, value.toString());
                            data.add(std::move(player));
                        });
    data.currentId = fact(database, facts::turn);
}

void readMarks(Database& database, PlayerData& data) {
    database.forEachRow(u"SELECT player_id, key, value, since_merge FROM main.marks"_s, {},
                        [&data](const QSqlQuery& row) {
                            const QString id = row.value(0).toString();
                            const QString key = row.value(1).toString();
                            const Player* known = data.withId(id);
                            Player& player =
                                known ? data.edit(*known) : data.players.emplace_back(Player{id});
                            player.marks.insert(key, row.value(2).toLongLong());
                            if (!row.isNull(3))
                                player.wonSinceMerge.insert(key, row.value(3).toLongLong());
                        });
}

void readUnfinished(Database& database, PlayerData& data, Recordings recordings) {
    database.forEachRow(unfinishedQuery(recordings) + u"ORDER BY rowid DESC"_s, {},
                        [&data](const QSqlQuery& row) { data.unfinished << unfinishedIn(row); });
    std::ranges::stable_sort(data.unfinished, std::greater{}, &UnfinishedGame::savedAt);
}

PlayerData playerData(Database& database, Recordings recordings) {
    PlayerData data;
    database.readConsistently([&] {
        readPlayers(database, data);
        readMarks(database, data);
        readUnfinished(database, data, recordings);
    });
    data.players.removeIf([](const Player& player) { return player.name.isEmpty(); });
    return data;
}

std::optional<UnfinishedGame> unfinishedGame(Database& database, const QUuid& id) {
    std::optional<UnfinishedGame> found;
    database.forEachRow(unfinishedQuery(Recordings::With) + u"WHERE id = ?"_s, {idText(id)},
                        [&found](const QSqlQuery& row) { found = unfinishedIn(row); });
    return found;
}

void editPlayers(Database& database, const std::function<void(PlayerData&)>& change) {
    const PlayerData before = playerData(database);
    PlayerData after = before;
    change(after);
    for (const Player& player : before.players) {
        if (after.withId(player.id))
            continue;
        database.run(u"DELETE FROM main.marks WHERE player_id = ?"_s, {player.id});
        database.run(u"DELETE FROM main.players WHERE id = ?"_s, {player.id});
    }
    for (const Player& player : std::as_const(after.players))
        if (const Player* old = before.withId(player.id); !old || *old != player)
            writePlayer(database, old ? *old : Player(), player);
    if (const QString turn = after.current() ? after.current()->id : QString();
        turn != before.currentId)
        setFact(database, facts::turn, turn);
}

void changeOwner(Database& database, const QString& fromId, const QString& toId,
                 const QString& repeats) {
    const QVariantList ids{toId, fromId};
    database.run(u"UPDATE games SET player_id = ? WHERE player_id = ?"_s, ids);
    database.run(u"UPDATE games SET assisted = 1 WHERE id IN (SELECT value FROM json_each(?))"_s,
                 {repeats});
    database.run(u"UPDATE unfinished SET player_id = ? WHERE player_id = ?"_s, ids);
    database.run(u"INSERT INTO sightings SELECT deal, ?, game, at FROM sightings "
                 "WHERE player_id = ?%1"_s.arg(judging::keepingTheFirst),
                 ids);
    database.run(u"DELETE FROM sightings WHERE player_id = ?"_s, {fromId});
}

void editRecordings(Database& database, const QString& table, const QString& column,
                    const QString& condition, const std::function<void(Recording&)>& change) {
    QList<QVariantList> changed;
    database.forEachRow(u"SELECT %1, rowid FROM %2 WHERE %3"_s.arg(column, table, condition), {},
                        [&](const QSqlQuery& row) {
                            const auto before = parseReplay(row.value(0).toString().toStdString());
                            if (!before)
                                return;
                            Recording after = *before;
                            change(after);
                            if (after != *before)
                                changed.append(
                                    {QString::fromStdString(replayText(after)), row.value(1)});
                        });
    database.runForEach(u"UPDATE %1 SET %2 = ? WHERE rowid = ?"_s.arg(table, column), changed);
}

qint64 saveUnfinished(Database& database, const UnfinishedGame& game, const QString& playerId) {
    if (has(database, game.id))
        return 0;
    return database.run(
        u"REPLACE INTO main.unfinished VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
        QVariantList{idText(game.id), playerId, game.game, game.mode, game.ranked} +
            startValues(game.startedAt) +
            QVariantList{game.savedAt.toMSecsSinceEpoch(), game.recording, game.ghost});
}

void apply(Database& database, const Changes& changes) {
    PlayerData data;
    editPlayers(database, [&](PlayerData& stored) {
        stored.apply(changes);
        data = stored;
    });
    const auto idOf = [&data](const QString& name) {
        const Player* player = data.findByAnyName(name);
        return player ? player->id : QString();
    };
    const auto drop = [&database](const QUuid& id) {
        database.run(u"DELETE FROM main.unfinished WHERE id = ?"_s, {idText(id)});
    };
    for (const SeenDeal& seen : changes.seenDeals)
        judging::note(database, seen, idOf(seen.player));
    for (const UnfinishedGame& game : changes.saved)
        saveUnfinished(database, game, idOf(game.player));
    for (GameRecord game : changes.games) {
        if (game.id.isNull())
            game.id = QUuid::createUuid();
        // Someone who left a match with other computers may have come back to it.
        if (isMatch(game.table))
            database.run(
                u"DELETE FROM main.games WHERE id = ? AND outcome = ? AND duration_ms <= ?"_s,
                {idText(game.id), static_cast<int>(GameOutcome::Played), game.durationMs});
        judging::insertJudged(database, game, idOf(game.player), rivals::textOf(game, data));
        drop(game.id);
    }
    for (const QUuid& id : changes.dropped)
        drop(id);
    for (const QUuid& id : changes.unrated)
        database.run(u"INSERT OR IGNORE INTO main.unrated VALUES (?)"_s, {idText(id)});
}

QString fact(Database& database, QLatin1StringView name) {
    return database.value(u"SELECT value FROM main.facts WHERE name = ?"_s, {name}).toString();
}

void setFact(Database& database, QLatin1StringView name, const QString& value) {
    if (value.isEmpty())
        database.run(u"DELETE FROM main.facts WHERE name = ?"_s, {name});
    else
        database.run(u"REPLACE INTO main.facts VALUES (?, ?)"_s, {name, value});
}

} // namespace serpentine::queries

#include "app/data/players/player_changes.h"

#include "app/data/files/archive.h"
#include "app/data/files/undo_file.h"
#include "app/data/players/player_key.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/player_queries.h"
#include "core/session/recording.h"

using namespace Qt::StringLiterals;

namespace serpentine::players {
namespace {

constexpr QStringView amongIds = u"id IN (SELECT value FROM json_each(?))";

Player mergedInto(Player target, const Player& source) {
    for (const auto& [key, value] : source.marks.asKeyValueRange())
        if (value > target.marks.value(key))
            target.wonSinceMerge.insert(key, target.wonSinceMerge.value(key));
    target.absorb(source);
    return target;
}

/// Takes what `source` brought out of `merged`, but keeps what was won or chosen since the merge.
Player withoutWhatWasMerged(Player merged, const Player& before, const Player& source) {
    const Player then = mergedInto(before, source);
    for (const QString& key : then.wonSinceMerge.keys()) {
        if (merged.marks.value(key) == then.marks.value(key))
            merged.marks.insert(key,
                                std::max(before.marks.value(key), merged.wonSinceMerge.value(key)));
        if (!before.wonSinceMerge.contains(key))
            merged.wonSinceMerge.remove(key);
    }
    merged.origins.removeIf([&](const QString& origin) {
        return source.origins.contains(origin) && !before.origins.contains(origin);
    });
    for (const auto& [key, value] : then.choices.asKeyValueRange())
        if (!before.choices.contains(key) && merged.choices.value(key) == value)
            merged.choices.remove(key);
    merged.formerNames.removeIf(
        [&](const QString& name) { return then.wasCalled(name) && !before.wasCalled(name); });
    return merged;
}

StoreError nameIsTaken(const QString& name) {
    return {.message = Store::tr("The name “%1” is taken.").arg(name)};
}

/// An unfinished match knows its partners by name only, and somebody else may take the old name.
void renamePartner(Database& database, const PlayerData& data, const Player& old,
                   const QString& name) {
    queries::editRecordings(
        database, u"unfinished"_s, u"recording"_s, u"true"_s, [&](Recording& recording) {
            for (std::string& partner : recording.partners)
                if (const Player* player = data.findByAnyName(QString::fromStdString(partner));
                    player && player->id == old.id)
                    partner = name.toStdString();
        });
}

void handOver(Database& database, const UndoRecord& record) {
    const qint64 games = queries::count(database, {.player = record.players.first().name});
    schema::changeInBulk(database, games, [&] {
        queries::changeOwner(database, record.leaver, record.heir->id, record.repeats);
    });
    queries::editPlayers(database, [&record](PlayerData& data) {
        data.edit(*data.withId(record.heir->id)) = mergedInto(*record.heir, record.players.first());
        data.players.removeIf(
            [&record](const Player& player) { return player.id == record.leaver; });
        if (data.currentId == record.leaver)
            data.currentId = record.heir->id;
    });
}

void handBack(Database& database, Archive& undoFile, const QString& heir, const QString& leaver) {
    const auto idsIn = [&undoFile](const QString& table) {
        return undoFile.hasTable(table)
                   ? undoFile.database().value(u"SELECT json_group_array(id) FROM "_s + table)
                   : u"[]"_s;
    };
    const QVariant games = idsIn(u"renamed"_s);
    const qint64 count = database.value(u"SELECT json_array_length(?)"_s, {games}).toLongLong();
    schema::changeInBulk(database, count, [&] {
        database.run(u"UPDATE main.games SET player_id = ? WHERE %1"_s.arg(amongIds),
                     {leaver, games});
        database.run(u"UPDATE main.games SET assisted = 0 WHERE %1"_s.arg(amongIds),
                     {idsIn(u"repeats"_s)});
    });
    for (const UnfinishedGame& game : undoFile.playerData().unfinished)
        database.run(u"UPDATE main.unfinished SET player_id = ? WHERE id = ?"_s,
                     {leaver, queries::idText(game.id)});
    // The import that follows gives these seen deals back to their original owners.
    QList<QVariantList> sightings;
    undoFile.database().forEachRow(
        u"SELECT deal, game, at FROM sightings"_s, {}, [&](const QSqlQuery& row) {
            sightings.append({heir, row.value(0), row.value(1), row.value(2)});
        });
    database.runForEach(
        u"DELETE FROM main.sightings WHERE player_id = ? AND deal = ? AND game = ? AND at = ?"_s,
        sightings);
}

} // namespace

StoreResult<> rename(Store& store, const QString& from, const QString& to) {
    return attempt([&] {
        store.transact([&] {
            queries::editPlayers(store.database(), [&](PlayerData& data) {
                const Player old = require(data, from);
                if (tidyName(to).isEmpty() || (!old.isCalled(to) && data.find(to)))
                    throw nameIsTaken(to);
                renamePartner(store.database(), data, old, tidyName(to));
                Player& renamed = data.edit(*data.withId(old.id));
                renamed = {.id = old.id, .name = tidyName(to), .wonSinceMerge = old.wonSinceMerge};
                renamed.absorb(old);
            });
        });
    });
}

StoreResult<> merge(Store& store, const QString& from, const QString& into) {
    return attempt([&] {
        Database& database = store.database();
        const auto plan = [&]() -> std::optional<UndoRecord> {
            const PlayerData data = queries::playerData(database);
            const Player source = require(data, from);
            const Player target = require(data, into);
            if (source.id == target.id)
                return std::nullopt;
            return UndoRecord{.players = {source},
                              .leaver = source.id,
                              .heir = target,
                              .repeats = judging::repeatsAcross(database, source.id, target.id)};
        };
        changeUndoably(store, UndoSeries::Players, plan,
                       std::bind_front(handOver, std::ref(database)));
    });
}

Player require(const PlayerData& data, const QString& name) {
    if (const Player* player = data.find(name))
        return *player;
    throw StoreError{.message = Store::tr("There is no player named “%1”.").arg(name)};
}

bool undoMerge(Database& database, Archive& undoFile) {
    const auto before = undoFile.mergeTarget();
    const Player source = before ? undoFile.playerData().players.value(0) : Player();
    if (source.name.isEmpty())
        return false;
    QString heirId;
    QString leaverId;
    queries::editPlayers(database, [&](PlayerData& data) {
        const Player* heir = data.match(*before);
        // If the merge was interrupted or is already undone, the players are still separate.
        if (!heir || !heir->sharesOriginWith(source))
            return;
        if (heir->isCalled(source.name))
            throw nameIsTaken(heir->name);
        heirId = heir->id;
        data.edit(*heir) = withoutWhatWasMerged(*heir, *before, source);
        const Player* namesake = data.find(source.name);
        Player& leaver = namesake ? data.edit(*namesake) : data.add(source);
        leaver.absorb(source);
        leaverId = leaver.id;
    });
    if (!heirId.isEmpty())
        handBack(database, undoFile, heirId, leaverId);
    return !heirId.isEmpty();
}

} // namespace serpentine::players

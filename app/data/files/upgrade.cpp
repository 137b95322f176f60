#include "app/data/files/upgrade.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/import.h"
#include "app/data/files/legacy_files.h"
#include "app/data/files/recovery.h"
#include "app/data/players/player_key.h"
#include "app/data/players/twins.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/old_games.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/proven_stars.h"

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

namespace facts = queries::facts;

/// A player's name as stored games spell it, and the player key stored with it.
struct Spelling {
    QString key;
    QString name;
};

/// The most used first.
QList<Spelling> spellingsIn(Database& database) {
    QList<Spelling> found;
    database.forEachRow(
        u"SELECT player_id, player FROM games GROUP BY 1, 2 ORDER BY count(*) DESC, 2"_s, {},
        [&found](const QSqlQuery& row) {
            found.append({row.value(0).toString(), row.value(1).toString()});
        });
    return found;
}

/// Gives each player the key in their games as their id, so the games need not be rewritten.
void takeIdsOfGames(PlayerData& data, const QList<Spelling>& spellings) {
    for (Player& player : data.players) {
        const auto own = std::ranges::find_if(
            spellings, [&player](const Spelling& one) { return player.isCalled(one.name); });
        if (own == spellings.end() || data.withId(own->key))
            continue;
        if (data.currentId == player.id)
            data.currentId = own->key;
        player.id = own->key;
    }
}

void giveGamesTheirPlayers(Database& database, const QList<Spelling>& spellings) {
    QVariantList moves;
    queries::editPlayers(database, [&](PlayerData& data) {
        for (const auto& [key, name] : spellings) {
            const Player* heir = data.findByAnyName(name);
            const QString id =
                playerKey(name).isEmpty() ? QString() : (heir ? *heir : data.add({key, name})).id;
            if (id != key)
                moves.append(QStringList{key, name, id});
        }
    });
    if (moves.isEmpty())
        return;
    const QString table = uR"(WITH moves AS MATERIALIZED (SELECT json_extract(value, '$[0]') AS old,
        json_extract(value, '$[1]') AS name, json_extract(value, '$[2]') AS new FROM json_each(?)) )"_s;
    database.run(table + u"UPDATE games SET player_id = new FROM moves "
                         "WHERE (player_id, player) = (old, name)"_s,
                 {jsonText(moves)});
    database.run(table + u"UPDATE OR REPLACE sightings SET player_id = new FROM moves "
                         "WHERE player_id = old"_s,
                 {jsonText(moves)});
}

void takeEarlierFiles(Database& database, const UserFolders& folders, int storeVersion) {
    const auto ownerOf = [&database](const QUuid& game) {
        return database
            .value(u"SELECT player FROM games WHERE player_id = "
                   "(SELECT player_id FROM sightings WHERE game = ?) LIMIT 1"_s,
                   {queries::idText(game)})
            .toString();
    };
    LegacyFiles files = LegacyFiles::read(folders, storeVersion, ownerOf);
    const bool hasOldGames = storeVersion == 1 || storeVersion == 2;
    const QList<Spelling> spellings = hasOldGames ? spellingsIn(database) : QList<Spelling>();
    takeIdsOfGames(files.data, spellings);
    Restored taken;
    importPlayers(database, files.data, Source::Backup, taken);
    giveGamesTheirPlayers(database, spellings);
    // If the current player is not known, it is whoever played last.
    if (!spellings.isEmpty() && files.data.currentId.isEmpty())
        queries::setFact(
            database, facts::turn,
            database.value(u"SELECT player_id FROM games ORDER BY seq DESC LIMIT 1"_s).toString());
    // Release 2 kept the seen deals of the players whom it removed.
    database.run(u"DELETE FROM sightings WHERE player_id NOT IN (SELECT id FROM players)"_s);
    if (hasOldGames || files.damaged)
        restoreProvenStars(database, 0, std::bind_front(&LegacyFiles::mayHaveLost, &files));
    // Lost badges are recovered by queueing all games to be checked again.
    if (files.damaged || std::ranges::any_of(spellings, [&files](const Spelling& spelling) {
            const Player* player = files.data.findByAnyName(spelling.name);
            return !player || player->marksIn(u"badges"_s).isEmpty();
        }))
        database.run(u"INSERT OR IGNORE INTO unappraised SELECT seq FROM games"_s);
    if (LegacyFiles::exist(folders) || !files.data.players.isEmpty())
        queries::setFact(database, facts::earlierFilesTaken, u"yes"_s);
}

void backUp(const Store& store, int oldVersion) {
    struct Overtaken {};
    makeFolder(store.folders().backups());
    try {
        store.database().copyTo(BackupFolder(store.folders()).beforeMigration(oldVersion),
                                [oldVersion](Database& copy) {
                                    if (schema::version(copy) != oldVersion)
                                        throw Overtaken{};
                                });
    } catch (const Overtaken&) {
        return; // Another connection has migrated the store meanwhile, after a backup of its own.
    }
}

/// Gives a new store, or one from before version 3, its identity and its players.
void takeInPlayers(Store& store, int from) {
    Database& database = store.database();
    queries::setFact(database, facts::home, QUuid::createUuid().toString(QUuid::Id128));
    queries::setFact(database, facts::since, QDate::currentDate().toString(Qt::ISODate));
    queries::setFact(database, facts::lastOldGame, QString::number(queries::lastNumber(database)));
    // Release 2 salvaged games with truncated recordings. Once emptied, a backup can fill them in.
    if (from == 2)
        database.run(
            u"UPDATE games SET recording = '' WHERE instr(CAST(recording AS BLOB), x'00')"_s);
    if (from == 0)
        recovery::bringBackPlayers(database, store.folders());
    takeEarlierFiles(database, store.folders(), from);
}

void finishMigration(Store& store, int from, const schema::Progress& progress) {
    Database& database = store.database();
    if (from < 3)
        takeInPlayers(store, from);
    if (from == 3)
        players::joinTwins(database);
    const double shareOfDeals = from == 1 ? 0.6 : 0;
    if (from == 1) {
        judging::noteDeals(database, 0, judging::Verdicts::Missing,
                           schema::between(0, shareOfDeals, progress));
        judging::markRepeats(database);
    }
    if (from > 0 && from < 4)
        completeOldGames(database, {u"true"_s}, schema::between(shareOfDeals, 1, progress));
}

} // namespace

void upgrade(Store& store, const schema::Progress& progress) {
    Database& database = store.database();
    const UserFolders& folders = store.folders();
    schema::migrate(database, schema::migrations(),
                    {.backUp = std::bind_front(backUp, std::cref(store)),
                     .finish = std::bind_front(finishMigration, std::ref(store)),
                     .progress = progress});
    if (!schema::hasLookups(database)) {
        database.transact([&] {
            schema::dropLookups(database); // Another program may have just made them.
            schema::createLookups(database, progress);
        });
    }

    const auto areTaken = [&] {
        return !queries::fact(database, facts::earlierFilesTaken).isEmpty();
    };
    const auto areWaiting = [&] { return LegacyFiles::exist(folders) && !areTaken(); };
    // Earlier releases' files may also appear later, as when a folder is copied over this one.
    if (areWaiting())
        store.transact([&] {
            if (areWaiting())
                takeEarlierFiles(database, folders, schema::currentVersion);
        });
    // The files have been imported, so a move that fails can be retried on the next opening.
    if (areTaken())
        static_cast<void>(attempt([&] {
            database.transact([&] {
                if (LegacyFiles::moveAway(folders))
                    queries::setFact(database, facts::earlierFilesTaken, {});
            });
        }));
}

} // namespace serpentine

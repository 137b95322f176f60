#include "app/data/files/import.h"

#include "app/data/files/salvage.h"
#include "app/data/players/player_key.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/old_games.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/proven_stars.h"
#include "resources/files/words/prose.h"

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// Up to this many games are quicker to judge one by one than together with all the others.
constexpr qint64 mostGamesToJudgeAlone = 1000;

/// Players from earlier releases may have no origins, and are then matched by name.
const Player* samePerson(const PlayerData& data, const Player& arrived) {
    return arrived.origins.isEmpty() ? data.findByAnyName(arrived.name) : data.match(arrived);
}

/// Adds the player, or merges them into the matching one. Returns their id in this store.
QString receive(PlayerData& data, const Player& arrived, Restored& restored) {
    const Player* known = samePerson(data, arrived);
    const Player before = known ? *known : Player();
    Player& player = known ? data.edit(*known) : data.add(arrived);
    player.absorb(arrived);
    restored.players += player == before ? 0 : 1;
    return player.id;
}

/// Marks whose player was lost from a damaged file can be matched only by the player's id.
void takeOrphanedMarks(PlayerData& data, const Player& nameless, Source source) {
    if (const Player* known = data.withId(nameless.id); known && source != Source::Backup)
        raise(data.edit(*known).marks, nameless.marks);
}

/// Brings in the games of one archive, within a transaction.
class GameImport {
public:
    GameImport(Database& database, Archive& archive, Source source, QHash<QString, QString> owners)
        : database_(database), archive_(archive), source_(source), owners_(std::move(owners)),
          first_(queries::lastNumber(database) + 1) {}

    /// The archive must be attached.
    qint64 copyAll() {
        const QString owner = queries::ownerColumn(archive_.version());
        QMap<QString, QString> names;
        archive_.database().forEachRow(
            u"SELECT %1, player, max(seq) FROM games NOT INDEXED GROUP BY 1"_s.arg(owner), {},
            [&names](const QSqlQuery& row) {
                names.insert(row.value(0).toString(), row.value(1).toString());
            });
        database_.run(u"CREATE TEMP TABLE owners (theirs TEXT PRIMARY KEY, ours TEXT)"_s);
        for (const auto& [theirs, name] : names.asKeyValueRange())
            database_.run(u"INSERT INTO temp.owners VALUES (?, ?)"_s,
                          {theirs, idFor(theirs, name)});

        fillInRecordings();
        // Counting first avoids rebuilding the indexes when a backup is restored twice.
        const qint64 missing = database_
                                   .value(uR"(SELECT count(*) FROM other.games
            WHERE id NOT IN (SELECT id FROM main.games))"_s)
                                   .toLongLong();
        schema::changeInBulk(database_, missing, [&] {
            if (missing > 0)
                queries::insertAttached(database_, archive_.version());
            settle(missing, archive_.version() < 2);
        });
        database_.run(u"DROP TABLE temp.owners"_s);
        return missing;
    }

    Salvage salvage(qint64& added) {
        Salvage salvage;
        const auto claimed = gamesClaimed(archive_.database());
        schema::changeInBulk(database_, claimed.value_or(0), [&] {
            salvage = salvageGames(
                archive_.database(), archive_.version(), claimed, [&](const queries::Row& row) {
                    added += queries::insert(database_, row.game, idFor(row.owner, row.game.player),
                                             row.rivals);
                });
            settle(added, true);
        });
        return salvage;
    }

    qint64 firstNumber() const { return first_; }

private:
    /// Returns this store's id for a game's owner, adding a player if only the game names them.
    QString idFor(const QString& theirs, const QString& name) {
        if (playerKey(name).isEmpty())
            return {};
        if (!owners_.contains(theirs))
            queries::editPlayers(database_, [&](PlayerData& data) {
                const bool hasOurIds = source_ != Source::Backup && archive_.version() > 2;
                const Player* known = hasOurIds ? data.withId(theirs) : nullptr;
                known = known ? known : samePerson(data, {.name = name});
                owners_.insert(
                    theirs, known
                                ? known->id
                                : data.add({archive_.version() > 1 ? theirs : QString(), name}).id);
            });
        return owners_[theirs];
    }

    /// The upgrade empties recordings that were truncated, and so cannot tell how they ended.
    void fillInRecordings() {
        const queries::Clause emptied{
            u"seq IN (SELECT value FROM json_each(?))"_s,
            {database_.value(uR"(SELECT json_group_array(seq) FROM main.games
            WHERE id IN (SELECT id FROM other.games WHERE recording <> '') AND recording = '')"_s)}};
        database_.run(uR"(UPDATE main.games
            SET recording = (SELECT recording FROM other.games AS whole WHERE whole.id = games.id)
            WHERE )"_s + emptied.sql,
                      emptied.values);
        completeOldGames(database_, emptied);
    }

    void copySightings() {
        constexpr qsizetype rowsAtOnce = 10'000;
        QList<QVariantList> rows;
        const auto write = [&] {
            database_.runForEach(
                u"INSERT INTO main.sightings VALUES (?, ?, ?, ?)%1"_s.arg(judging::keepingTheFirst),
                std::exchange(rows, {}));
        };
        // A merge's undo file also has seen deals of the remaining player, whom it does not list.
        const bool hasOurIds = source_ == Source::UndoFile && archive_.version() > 2;
        const auto read = [&] {
            archive_.database().forEachRow(
                u"SELECT * FROM sightings NOT INDEXED"_s, {}, [&](const QSqlQuery& row) {
                    const QString theirs = row.value(1).toString();
                    if (hasOurIds || owners_.contains(theirs))
                        rows.append({row.value(0), owners_.value(theirs, theirs), row.value(2),
                                     row.value(3)});
                    if (rows.size() == rowsAtOnce)
                        write();
                });
        };
        // Seen deals that are lost to damage are rebuilt from the recordings.
        if (archive_.isSound())
            read();
        else
            survives(read);
        write();
    }

    void copyUnrated() {
        QList<QVariantList> rows;
        survives([&] {
            archive_.database().forEachRow(
                u"SELECT id FROM unrated"_s, {},
                [&rows](const QSqlQuery& row) { rows.append(QVariantList{row.value(0)}); });
        });
        database_.runForEach(u"INSERT OR IGNORE INTO main.unrated SELECT id FROM main.games "
                             "WHERE id = ? AND seq >= %1"_s.arg(first_),
                             rows);
    }

    void settle(qint64 added, bool lacksSightings) {
        database_.run(u"DELETE FROM main.unfinished WHERE EXISTS "
                      "(SELECT 1 FROM main.games WHERE games.id = unfinished.id)"_s);
        if (archive_.version() < 4)
            completeOldGames(database_, {u"seq >= ?"_s, {first_}});
        else if (archive_.hasLostProgress()) // The origins that name the rivals may be lost.
            completeOldGames(database_, {u"seq >= ? AND rivals <> ''"_s, {first_}});
        if (archive_.version() > 2)
            copyUnrated();
        if (archive_.version() > 1)
            copySightings();
        const bool alone = source_ == Source::UndoFile && added <= mostGamesToJudgeAlone;
        QList<qint64> deals;
        if (lacksSightings || alone)
            deals = judging::noteDeals(database_, first_,
                                       archive_.version() < 2 ? judging::Verdicts::Missing
                                                              : judging::Verdicts::Stored);
        if (source_ != Source::DamagedStore || archive_.version() < 2)
            judging::markRepeats(database_, alone ? std::optional(deals) : std::nullopt);
    }

    Database& database_;
    Archive& archive_;
    Source source_;
    QHash<QString, QString> owners_;
    qint64 first_;
};

} // namespace

QString Restored::inWords() const {
    QStringList sentences = Belongings::tellReturn(gains, games);
    if (boards > 0)
        sentences << Belongings::tr("%Ln file(s) came back to My Boards.", nullptr, boards);
    if (settings)
        sentences << Belongings::tr("The settings are back.");
    return sentences.isEmpty() ? Belongings::tr("All of that is here already.")
                               : Prose::paragraph(sentences);
}

QString Restored::lossInWords() const {
    if (!lost)
        return Store::tr("Other games may be lost.");
    return *lost > 0 ? Store::tr("%Ln game(s) could not be read.", nullptr, static_cast<int>(*lost))
                     : Store::tr("No game is lost.");
}

QHash<QString, QString> importPlayers(Database& database, const PlayerData& arrivals, Source source,
                                      Restored& restored) {
    QHash<QString, QString> ids;
    QList<std::pair<UnfinishedGame, QString>> unfinished;
    queries::editPlayers(database, [&](PlayerData& data) {
        const bool wasEmpty = data.players.isEmpty();
        for (const Player& arrived : arrivals.players) {
            if (playerKey(arrived.name).isEmpty())
                takeOrphanedMarks(data, arrived, source);
            else
                ids.insert(arrived.id, receive(data, arrived, restored));
        }
        if (wasEmpty)
            data.currentId = ids.value(arrivals.currentId, data.currentId);
        for (const UnfinishedGame& game : arrivals.unfinished) {
            const Player* owner = arrivals.find(game.player);
            if (owner && ids.contains(owner->id) &&
                std::ranges::count(data.unfinished, game.id, &UnfinishedGame::id) == 0)
                unfinished.prepend({game, ids[owner->id]});
        }
    });
    for (const auto& [game, owner] : std::as_const(unfinished))
        restored.unfinished += static_cast<int>(queries::saveUnfinished(database, game, owner));
    return ids;
}

Restored importArchive(Store& store, Archive& archive, Source source,
                       const std::function<void(Restored&)>& first) {
    Database& database = store.database();
    const bool sound = archive.isSound();
    const PlayerData arrivals = archive.playerData();
    Restored restored;
    const auto work = [&] {
        if (first)
            first(restored);
        GameImport games(database, archive, source,
                         importPlayers(database, arrivals, source, restored));
        if (sound) {
            restored.games = games.copyAll();
            return;
        }
        const Salvage salvage = games.salvage(restored.games);
        if (salvage.found == 0 && arrivals.players.isEmpty())
            throw archive.database().failure(StoreError::Kind::Damaged);
        restored.lost = salvage.lost;
        restored.damage << Prose::paragraph(
            {Store::tr("%1 is damaged. %Ln game(s) in it could be read.", nullptr,
                       static_cast<int>(salvage.found))
                 .arg(QDir::toNativeSeparators(archive.database().path())),
             restored.lossInWords()});
        if (archive.hasLostProgress())
            restoreProvenStars(database, games.firstNumber());
    };
    const auto workAndCount = [&] {
        const QList<Belongings> before = Belongings::in(database);
        work();
        restored.gains = Belongings::gainedIn(database, before);
    };
    if (sound)
        database.withAttached(archive.database().path(), [&] { store.transact(workAndCount); });
    else
        store.transact(workAndCount);
    return restored;
}

} // namespace serpentine

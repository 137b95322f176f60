#include "app/data/files/scrubbing.h"

#include "app/data/files/archive.h"
#include "app/data/files/backup_folder.h"
#include "app/data/players/player_key.h"
#include "app/data/players/present_names.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "app/data/store.h"
#include "core/session/replay_text.h"

using namespace Qt::StringLiterals;

namespace serpentine::erasing {
namespace {

/// Blanks these names in recordings, so that they appear as guests in others' games and ghosts.
void removeNames(Database& database, const QString& table, const QString& column,
                 const QString& condition, const QSet<QString>& names) {
    const auto blank = [&names](std::string& name) {
        if (names.contains(playerKey(QString::fromStdString(name))))
            name.clear();
    };
    queries::editRecordings(database, table, column, condition, [&blank](Recording& recording) {
        blank(recording.player);
        std::ranges::for_each(recording.partners, blank);
    });
}

/// The values that these people have in a file's `queries::ownerColumn`, as a JSON list.
QString ownersIn(Archive& file, const QList<Player>& people) {
    QList<Player> owners = file.playerData().players;
    if (file.version() < 3)
        file.database().forEachRow(
            u"SELECT DISTINCT %1, player FROM games"_s.arg(queries::ownerColumn(file.version())),
            {}, [&owners](const QSqlQuery& row) {
                owners.append({row.value(0).toString(), row.value(1).toString()});
            });
    // Release 2 kept a player's seen deals after removing the player.
    if (file.version() == 2)
        for (const Player& person : people)
            if (std::ranges::count(owners, secondReleaseKey(person.name), &Player::id) == 0)
                owners.append({secondReleaseKey(person.name), person.name});
    QStringList ids;
    for (const Player& owner : std::as_const(owners))
        if (std::ranges::any_of(people, [&owner](const Player& person) {
                return owner.origins.isEmpty() ? person.isCalled(owner.name)
                                               : person.sharesOriginWith(owner);
            }))
            ids << owner.id;
    return jsonText(ids);
}

} // namespace

Deleted contentsOf(const QStringList& undoFiles, const PlayerData& present) {
    Deleted deleted;
    for (const QString& path : undoFiles)
        survives([&] {
            Archive file(path);
            for (const Player& player : file.playerData().players) {
                if (BackupFolder::seriesOfUndoFile(path) == UndoSeries::Deletions) {
                    if (!player.marks.isEmpty())
                        deleted.cleared << player;
                } else if (std::ranges::none_of(
                               present.players,
                               std::bind_front(&Player::sharesOriginWith, &player))) {
                    deleted.removed << player;
                }
            }
            for (const UnfinishedGame& game : present.unfinished)
                if (const auto ghost = parseReplay(game.ghost.toStdString());
                    ghost && holdsGame(file.database(), *ghost))
                    deleted.ghosts << game.ghost;
            file.database().forEachRow(u"SELECT id FROM games"_s, {}, [&](const QSqlQuery& row) {
                deleted.games << row.value(0).toString();
            });
        });
    for (const Player& player : std::as_const(deleted.removed))
        for (const QString& name : player.formerNames + QStringList{player.name})
            if (!present.findByAnyName(name))
                deleted.names << playerKey(name);
    return deleted;
}

void removeTraces(Database& database, int version, const Deleted& deleted) {
    // The deal stays marked as seen, but loses the id of the deleted game.
    if (version > 1)
        database.run(uR"(UPDATE OR REPLACE sightings SET game = ? WHERE game IN (
            SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM games)))"_s,
                     {queries::idText({}), jsonText(deleted.games)});
    if (version > 2)
        database.run(
            u"UPDATE unfinished SET rival = '' WHERE rival IN (SELECT value FROM json_each(?))"_s,
            {jsonText(deleted.ghosts)});
    if (deleted.names.isEmpty())
        return;
    removeNames(database, u"games"_s, u"recording"_s, uR"(instr(figures, '"seat"'))"_s,
                deleted.names);
    if (version > 2)
        for (const QString& column : {u"recording"_s, u"rival"_s})
            removeNames(database, u"unfinished"_s, column, u"true"_s, deleted.names);
}

void scrub(const QString& path, const Deleted& deleted) {
    int version = 0;
    QString removed;
    QString cleared;
    QStringList parcelOwners;
    {
        Archive file(path);
        version = file.version();
        removed = ownersIn(file, deleted.removed);
        cleared = ownersIn(file, deleted.cleared);
        if (file.hasTable(u"parcels"_s))
            for (const Player& player : file.playerData().players)
                if (std::ranges::any_of(deleted.removed,
                                        std::bind_front(&Player::sharesOriginWith, &player)))
                    parcelOwners << player.name;
    }
    const QDateTime made = QFileInfo(path).lastModified();
    Database copy(path, Database::Access::Write, OpenOptions().patience);
    const auto remove = [&copy](const QString& table, const QString& column,
                                const QString& values) {
        copy.run(
            u"DELETE FROM %1 WHERE %2 IN (SELECT value FROM json_each(?))"_s.arg(table, column),
            {values});
    };
    copy.transact([&] {
        schema::dropLookups(copy); // They are rebuilt if this copy ever becomes the store.
        remove(u"games"_s, u"id"_s, jsonText(deleted.games));
        const QString owner = queries::ownerColumn(version);
        remove(u"games"_s, owner, removed);
        if (version > 1)
            remove(u"sightings"_s, owner, removed);
        if (!parcelOwners.isEmpty())
            remove(u"parcels"_s, u"owner"_s, jsonText(parcelOwners));
        if (version > 2) {
            remove(u"marks"_s, owner, cleared);
            remove(u"marks"_s, owner, removed);
            remove(u"unfinished"_s, owner, removed);
            remove(u"players"_s, u"id"_s, removed);
            copy.run(u"DELETE FROM facts WHERE name = ?"_s, {queries::facts::turn});
        }
        removeTraces(copy, version, deleted);
    });
    copy.run(u"VACUUM"_s);
    // Restores the modification time, by which the latest backup is chosen.
    if (QFile file(path); file.open(QIODevice::Append))
        file.setFileTime(made, QFile::FileModificationTime);
}

bool mentions(const QString& path, const Deleted& deleted) {
    if (QFileInfo(path).isDir())
        return std::ranges::any_of(
            QDir(path).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot),
            [&](const QFileInfo& entry) { return mentions(entry.filePath(), deleted); });
    QFile file(path);
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const QByteArrayView bytes(mapped, mapped ? file.size() : 0);
    for (const Player& player : deleted.removed + deleted.cleared)
        if (bytes.contains(player.name.toUtf8()))
            return true;
    constexpr qsizetype idLength = 36;
    const QSet<QString> games(deleted.games.begin(), deleted.games.end());
    for (qsizetype at = 0; at + idLength <= bytes.size(); ++at)
        if (bytes[at + 8] == '-' && bytes[at + 13] == '-' &&
            games.contains(QString::fromLatin1(bytes.sliced(at, idLength))))
            return true;
    // An unfinished game of release 2 has its id in its name.
    return games.contains(QFileInfo(path).fileName().section(u'.', 2, 2));
}

} // namespace serpentine::erasing

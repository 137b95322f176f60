#include "app/data/files/erasing.h"

#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/files/recovery.h"
#include "app/data/player_key.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "core/session/replay_text.h"
#include "resources/files/drafts.h"
#include "resources/files/ini_file.h"

#include <QDirIterator>

using namespace Qt::StringLiterals;

namespace serpentine::erasing {
namespace {

/// What some undo files hold.
struct Deleted {
    QStringList games;
    QList<Player> removed;
    QList<Player> cleared; ///< Those whose stars and badges were reset.
    /// The `playerKey` of each name that only the removed have had.
    QSet<QString> names;
};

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
            file.database().forEachRow(u"SELECT id FROM games"_s, {}, [&](const QSqlQuery& row) {
                deleted.games << row.value(0).toString();
            });
        });
    for (const Player& player : std::as_const(deleted.removed))
        for (const QString& name : player.formerNames + QStringList{player.name})
            if (!present.heirOf(name))
                deleted.names << playerKey(name);
    return deleted;
}

/// Makes guests of them in the recordings of others, in which they sat or were the rival.
void removeNames(Database& database, const QString& table, const QString& column,
                 const QString& condition, const QSet<QString>& names) {
    const auto blank = [&names](std::string& name) {
        if (names.contains(playerKey(QString::fromStdString(name))))
            name.clear();
    };
    QList<QVariantList> changed;
    database.forEachRow(u"SELECT %1, rowid FROM %2 WHERE %3"_s.arg(column, table, condition), {},
                        [&](const QSqlQuery& row) {
                            const auto before = parseReplay(row.value(0).toString().toStdString());
                            if (!before)
                                return;
                            Recording after = *before;
                            blank(after.player);
                            std::ranges::for_each(after.partners, blank);
                            if (after != *before)
                                changed.append(
                                    {QString::fromStdString(replayText(after)), row.value(1)});
                        });
    database.runForEach(u"UPDATE %1 SET %2 = ? WHERE rowid = ?"_s.arg(table, column), changed);
}

/// What may stay behind in any file when the games and players themselves have gone.
void removeTraces(Database& database, int version, const Deleted& deleted) {
    // That the deal has been seen is kept, but not in which game.
    if (version > 1)
        database.run(uR"(UPDATE OR REPLACE sightings SET game = ? WHERE game IN (
            SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM games)))"_s,
                     {queries::idText({}), jsonText(deleted.games)});
    if (deleted.names.isEmpty())
        return;
    removeNames(database, u"games"_s, u"recording"_s, uR"(instr(figures, '"seat"'))"_s,
                deleted.names);
    if (version > 2)
        for (const QString& column : {u"recording"_s, u"rival"_s})
            removeNames(database, u"unfinished"_s, column, u"true"_s, deleted.names);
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
    // Release 2 left the sightings of a player whom it had removed.
    if (file.version() == 2)
        for (const Player& person : people)
            if (std::ranges::count(owners, playerKey(person.name), &Player::id) == 0)
                owners.append({playerKey(person.name), person.name});
    QStringList ids;
    for (const Player& owner : std::as_const(owners))
        if (std::ranges::any_of(people, [&owner](const Player& person) {
                return owner.origins.isEmpty() ? person.isCalled(owner.name)
                                               : person.sharesOriginWith(owner);
            }))
            ids << owner.id;
    return jsonText(ids);
}

/// Takes it out of a backup or another undo file, which keeps all the rest.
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
        schema::dropLookups(copy); // They are made again if it is ever put in the store's place.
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
    // The latest backup is known by its date.
    if (QFile file(path); file.open(QIODevice::Append))
        file.setFileTime(made, QFile::FileModificationTime);
}

/// Who sat where in Versus is remembered by name.
void removeNamesFromSettings(const UserFolders& folders, const QSet<QString>& names) {
    IniFile settings(folders.settingsFile);
    QVariantMap removals;
    for (const QString& key : settings.keysIn(u"snake"_s))
        if (names.contains(playerKey(settings.value(u"snake/"_s + key).toString())))
            removals.insert(u"snake/"_s + key, {});
    settings.change(removals);
}

void removeAll(const QStringList& paths) {
    for (const QString& path : paths) {
        const QFileInfo entry(path);
        const bool isFolder = entry.isDir() && !entry.isSymbolicLink();
        if (!(isFolder ? QDir(path).removeRecursively() : QFile::remove(path)) &&
            QFileInfo::exists(path))
            throw StoreError{
                .message =
                    Store::tr("%1 could not be deleted.").arg(QDir::toNativeSeparators(path))};
    }
}

QStringList allUndoFiles(const UserFolders& folders) {
    const BackupFolder backups(folders);
    return backups.undoFiles(UndoSeries::Deletions) + backups.undoFiles(UndoSeries::Players);
}

QStringList copiesSetAside(const UserFolders& folders) {
    return BackupFolder(folders).setAside() + recovery::filesSetAside(folders);
}

QFileInfoList daysInTrash(const UserFolders& folders) {
    return QDir(folders.trash()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

int emptyTrashOf(const QFileInfo& day) {
    int files = 0;
    for (QDirIterator found(day.filePath(), QDir::Files, QDirIterator::Subdirectories);
         found.hasNext(); found.next())
        ++files;
    removeAll({day.filePath()});
    return files;
}

/// The undo files go last, so that whatever is cut short can be done again.
Erased eraseFrom(Store& store, const QStringList& undoFiles, const QStringList& otherUndoFiles) {
    const UserFolders& folders = store.folders();
    const BackupFolder backups(folders);
    Database& database = store.database();
    Deleted deleted;
    store.transact([&] {
        deleted = contentsOf(undoFiles, queries::playerData(database));
        removeTraces(database, schema::currentVersion, deleted);
        database.run(u"DELETE FROM unrated WHERE id NOT IN (SELECT id FROM games)"_s);
        database.run(u"DELETE FROM files"_s);
    });
    for (const QString& copy : backups.ofEarlierStores() + otherUndoFiles) {
        const auto scrubbed = attempt([&] { scrub(copy, deleted); });
        if (!scrubbed && scrubbed.error().kind != StoreError::Kind::Damaged)
            throw StoreError(scrubbed.error());
        if (!scrubbed)
            removeAll({copy});
    }
    removeNamesFromSettings(folders, deleted.names);
    // Pages may hold stale bytes, which only writing the file anew gets rid of.
    database.run(u"VACUUM"_s);
    if (QFileInfo::exists(backups.automatic()))
        orThrow(backups::writeAutomatic(store));
    removeAll(undoFiles);
    return {deleted.games.size(), static_cast<int>(deleted.removed.size())};
}

void removeDrafts(const UserFolders& folders) {
    removeAbandonedDrafts(folders.data.path());
    removeAbandonedDrafts(folders.backups());
}

} // namespace

StoreResult<Erased> erase(Store& store, const QString& undoFile) {
    return attempt([&] {
        QStringList others = allUndoFiles(store.folders());
        others.removeOne(undoFile);
        removeDrafts(store.folders());
        removeAll(copiesSetAside(store.folders()));
        return eraseFrom(store, {undoFile}, others);
    });
}

StoreResult<Erased> purge(Store& store) {
    return attempt([&] {
        int boards = 0;
        for (const QFileInfo& day : daysInTrash(store.folders()))
            boards += emptyTrashOf(day);
        removeDrafts(store.folders());
        // Earlier releases dropped old undo files, so nothing says what these hold of those.
        removeAll(copiesSetAside(store.folders()) +
                  BackupFolder(store.folders()).beforeMigrations());
        Erased erased = eraseFrom(store, allUndoFiles(store.folders()), {});
        erased.boards = boards;
        return erased;
    });
}

StoreResult<Erased> expire(Store& store, QDate today) {
    return attempt([&] {
        const QDate since =
            QDate::fromString(queries::fact(store.database(), queries::facts::since), Qt::ISODate);
        // What was there before the upgrade counts from then.
        const auto isPast = [&](QDate day) {
            return since.isValid() && std::max(day, since).daysTo(today) > deletions::daysOfUndo;
        };
        removeDrafts(store.folders());
        QStringList undoFiles;
        QDate lastDeletion;
        for (const QString& path : allUndoFiles(store.folders())) {
            if (const QDate day = BackupFolder::dayOfUndoFile(path); isPast(day)) {
                undoFiles << path;
                lastDeletion = std::max({lastDeletion, day, since});
            }
        }
        // One that was written later cannot hold any of it.
        QStringList copies = copiesSetAside(store.folders());
        copies.removeIf([&](const QString& path) {
            return QFileInfo(path).lastModified().date() > lastDeletion;
        });
        removeAll(copies);
        Erased erased = undoFiles.isEmpty() ? Erased() : eraseFrom(store, undoFiles, {});
        for (const QFileInfo& day : daysInTrash(store.folders()))
            if (const QDate date = QDate::fromString(day.fileName(), Qt::ISODate);
                date.isValid() && isPast(date))
                erased.boards += emptyTrashOf(day);
        return erased;
    });
}

} // namespace serpentine::erasing

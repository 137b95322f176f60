#include "app/data/files/erasing.h"

#include "app/data/deletions.h"
#include "app/data/files/archive.h"
#include "app/data/files/backups.h"
#include "app/data/files/recovery.h"
#include "app/data/files/scrubbing.h"
#include "app/data/players/player_key.h"
#include "app/data/sql/player_queries.h"
#include "app/data/sql/schema.h"
#include "resources/files/drafts.h"
#include "resources/files/ini_file.h"

#include <QDirIterator>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace serpentine::erasing {
namespace {

/// The settings hold the names of the players who last played Versus.
void removeNamesFromSettings(const UserFolders& folders, const QSet<QString>& names) {
    IniFile settings(folders.settingsFile);
    QVariantMap removals;
    for (const QString& key : settings.keysIn(u"snake"_s))
        if (names.contains(playerKey(settings.value(u"snake/"_s + key).toString())))
            removals.insert(u"snake/"_s + key, {});
    settings.change(removals);
}

/// Uses std::filesystem, because Qt cannot remove a file whose name is not UTF-8.
void removeAll(const QStringList& paths) {
    for (const QString& path : paths) {
        std::error_code error;
        std::filesystem::remove_all(QFileInfo(path).filesystemFilePath(), error);
        if (error)
            throw StoreError{
                .message =
                    Store::tr("%1 could not be deleted.").arg(QDir::toNativeSeparators(path))};
    }
}

/// A damaged copy cannot be scrubbed, so it is removed if it holds any of the deleted data.
void scrubOrRemove(const QString& copy, const Deleted& deleted) {
    const auto scrubbed = attempt([&] { scrub(copy, deleted); });
    if (!scrubbed && scrubbed.error().kind != StoreError::Kind::Damaged)
        throw StoreError(scrubbed.error());
    if (!scrubbed && mentions(copy, deleted))
        removeAll({copy});
}

bool isMergeInto(const QString& undoFile, const QList<Player>& people) {
    std::optional<Player> target;
    survives([&] { target = Archive(undoFile).mergeTarget(); });
    return target &&
           std::ranges::any_of(people, std::bind_front(&Player::sharesOriginWith, *target));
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

/// The undo files are removed last, so that an interrupted erase can be run again.
Erased eraseFrom(Store& store, const QStringList& undoFiles, const QStringList& otherUndoFiles) {
    const UserFolders& folders = store.folders();
    const BackupFolder backups(folders);
    Database& database = store.database();
    Deleted deleted;
    store.transact([&] {
        deleted = contentsOf(undoFiles, queries::playerData(database, queries::Recordings::With));
        removeTraces(database, schema::currentVersion, deleted);
        database.run(u"DELETE FROM unrated WHERE id NOT IN (SELECT id FROM games)"_s);
        database.run(u"DELETE FROM files"_s);
    });
    for (const QString& copy : backups.ofEarlierStores())
        scrubOrRemove(copy, deleted);
    for (const QString& copy : copiesSetAside(folders))
        if (mentions(copy, deleted))
            removeAll({copy});
    // The stars in other undo files were taken by other resets, which can still be undone.
    deleted.cleared.clear();
    for (const QString& other : otherUndoFiles) {
        if (isMergeInto(other, deleted.removed))
            removeAll({other});
        else
            scrubOrRemove(other, deleted);
    }
    removeNamesFromSettings(folders, deleted.names);
    // Pages may still hold deleted bytes, which only rewriting the file removes.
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
        return eraseFrom(store, {undoFile}, others);
    });
}

StoreResult<Erased> purge(Store& store) {
    return attempt([&] {
        removeDrafts(store.folders());
        const BackupFolder backups(store.folders());
        const QStringList undoFiles = allUndoFiles(store.folders()) + backups.damagedUndoFiles();
        QStringList copies = copiesSetAside(store.folders()) + backups.beforeMigrations();
        copies.removeIf([&undoFiles](const QString& path) { return undoFiles.contains(path); });
        // These copies may hold deletions whose undo files earlier releases have discarded.
        removeAll(copies);
        Erased erased = eraseFrom(store, undoFiles, {});
        for (const QFileInfo& day : daysInTrash(store.folders()))
            erased.boards += emptyTrashOf(day);
        return erased;
    });
}

StoreResult<Erased> expire(Store& store, QDate today) {
    return attempt([&] {
        const QDate since =
            QDate::fromString(queries::fact(store.database(), queries::facts::since), Qt::ISODate);
        // Anything deleted before the upgrade counts as deleted on the day of the upgrade.
        const auto isPast = [&](QDate day) {
            return since.isValid() && (day.isValid() ? std::max(day, since) : since).daysTo(today) >
                                          deletions::daysOfUndo;
        };
        removeDrafts(store.folders());
        const auto past = [&isPast](QStringList files) {
            files.removeIf(
                [&](const QString& path) { return !isPast(BackupFolder::dayOfUndoFile(path)); });
            return files;
        };
        const QStringList undoFiles =
            past(allUndoFiles(store.folders()) + BackupFolder(store.folders()).damagedUndoFiles());
        Erased erased = undoFiles.isEmpty() ? Erased() : eraseFrom(store, undoFiles, {});
        for (const QFileInfo& day : daysInTrash(store.folders()))
            if (const QDate date = QDate::fromString(day.fileName(), Qt::ISODate);
                date.isValid() && isPast(date))
                erased.boards += emptyTrashOf(day);
        return erased;
    });
}

} // namespace serpentine::erasing

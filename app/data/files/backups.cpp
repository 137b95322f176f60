#include "app/data/files/backups.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/import.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/player_queries.h"
#include "resources/files/drafts.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace serpentine::backups {
namespace {

/// Identifies a data folder by its path and the store's random id, since a copied folder has the
/// same id. A temporary copy of an old store gets a new id each time, so there the id is left out.
QString markOfHome(Store& store, const UserFolders& folders) {
    const bool inPlace = folders.data == store.folders().data;
    const QString home =
        (inPlace ? queries::fact(store.database(), queries::facts::home) : QString()) +
        folders.data.canonicalPath();
    return QString::fromLatin1(
        QCryptographicHash::hash(home.toUtf8(), QCryptographicHash::Sha256).toHex());
}

/// The copy is built in the data folder, where the next run removes the draft of a killed program.
/// It is built beside `path` only if the data folder is full or read-only.
void writeCopy(Store& store, const QString& path, const std::function<void(Database&)>& amend) {
    const QString draft = newDraftIn(store.folders().data.path());
    const auto discard = qScopeGuard([&draft] { QFile::remove(draft); });
    const auto staged = attempt([&] { store.database().copyTo(draft, amend); });
    if (staged)
        return throwIfFailed(path, copyFile(draft, path));
    if (staged.error().kind == StoreError::Kind::Damaged ||
        staged.error().kind == StoreError::Kind::Busy)
        throw StoreError(staged.error());
    store.database().copyTo(path, amend);
}

} // namespace

StoreResult<BackedUp> write(Store& store, const QString& path,
                            const std::optional<UserFolders>& home) {
    return attempt([&] {
        const UserFolders folders = home.value_or(store.folders());
        if (isSameFile(path, folders.store()))
            throw cannotWrite(path, Store::tr("It is the score history itself."));
        BackedUp done;
        QList<PackedFile> files = packBoards(folders, done.leftOut);
        done.boards = static_cast<int>(files.size());
        files << packSettings(folders);
        const QString mark = markOfHome(store, folders);
        writeCopy(store, path, [&](Database& copy) {
            copy.transact([&] {
                // The table has rows already if the user has put a backup in the store's place.
                copy.run(u"DELETE FROM files"_s);
                for (const auto& [kind, name, content] : std::as_const(files))
                    copy.run(u"INSERT INTO files VALUES (?, ?, ?)"_s, {kind, name, content});
                queries::setFact(copy, queries::facts::backupOf, mark);
            });
            const PlayerData data = queries::playerData(copy);
            done.games = queries::count(copy, {});
            done.players = static_cast<int>(data.players.size());
            done.unfinished = static_cast<int>(data.unfinished.size());
            done.owned = Belongings::in(copy);
        });
        return done;
    });
}

bool isOwn(Store& store, const QString& path, const std::optional<UserFolders>& home) {
    const auto own = attempt([&] {
        Archive backup(path);
        if (backup.version() > 2)
            return queries::fact(backup.database(), queries::facts::backupOf) ==
                   markOfHome(store, home.value_or(store.folders()));
        // Backups of earlier releases do not name their folder. One counts as ours if its last game
        // was here before the upgrade or, if it has no games, if its players are ours.
        Database& database = store.database();
        const QVariant last =
            backup.database().value(u"SELECT id FROM games ORDER BY seq DESC LIMIT 1"_s);
        if (!last.isNull())
            return database
                .value(u"SELECT 1 FROM games WHERE id = ? AND seq <= ?"_s,
                       {last, queries::fact(database, queries::facts::lastOldGame).toLongLong()})
                .toBool();
        const PlayerData ours = queries::playerData(store.database());
        const QList<Player> theirs = backup.playerData().players;
        return !theirs.isEmpty() && std::ranges::all_of(theirs, [&ours](const Player& player) {
            const Player* same = ours.match(player);
            return same && same->sharesOriginWith(player);
        });
    });
    return own && *own;
}

StoreResult<Restored> restore(Store& store, const QString& path) {
    return attempt([&] {
        if (isSameFile(path, store.folders().store()))
            return Restored();
        Archive backup(path);
        Restored restored = importArchive(store, backup, Source::Backup);
        const QList<PackedFile> files = backup.files();
        if (backup.hasLostProgress())
            restored.damage << Store::tr(
                "Some of its players, boards or unfinished games could not be read.");
        // The transaction only serves as a lock, so that two restores cannot add the same boards.
        store.transact([&] {
            for (const PackedFile& file : files) {
                if (file.kind == PackedFile::boardKind)
                    restored.boards += unpackBoard(store.folders(), file) ? 1 : 0;
                else if (file.kind == PackedFile::settingsKind)
                    restored.settings = unpackSettings(store.folders(), file);
            }
        });
        return restored;
    });
}

StoreResult<> writeAutomatic(Store& store) {
    return attempt([&] {
        makeFolder(store.folders().backups());
        store.database().copyTo(BackupFolder(store.folders()).automatic());
    });
}

bool isAutomaticDue(const UserFolders& folders) {
    const QFileInfo last(BackupFolder(folders).automatic());
    const qint64 restSeconds = 60 * (last.size() >> 20);
    return qAbs(last.lastModified().secsTo(QDateTime::currentDateTime())) >= restSeconds;
}

} // namespace serpentine::backups

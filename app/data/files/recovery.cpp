#include "app/data/files/recovery.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/import.h"
#include "app/data/sql/proven_stars.h"
#include "app/data/sql/schema.h"
#include "resources/files/words/prose.h"

#include <QLockFile>

using namespace Qt::StringLiterals;

namespace serpentine::recovery {
namespace {

constexpr QLatin1StringView flagSuffix{".flag"};

QString freeNameFor(const QString& path) {
    const QFileInfo file(path);
    for (int number = 1;; ++number)
        if (QString name = file.dir().filePath(
                u"%1-damaged-%2.%3"_s.arg(file.baseName(), QString::number(number), file.suffix()));
            !QFileInfo::exists(name))
            return name;
}

bool raiseFlag(const QString& damaged) {
    return QFile(damaged + flagSuffix).open(QIODevice::WriteOnly);
}

QStringList filesLike(const UserFolders& folders, const QStringList& patterns) {
    QStringList paths;
    for (const QString& name : QDir(folders.data.path()).entryList(patterns, QDir::Files))
        paths << folders.data.filePath(name);
    return paths;
}

/// A flagged file need not exist: the store may have vanished.
QStringList flagged(const UserFolders& folders, const QString& name) {
    QStringList paths = filesLike(folders, {name + u"-damaged-*"_s + flagSuffix});
    for (QString& path : paths)
        path.chop(flagSuffix.size());
    return paths;
}

/// Imports a file's players. Returns false if some of them may be missing.
bool takePlayersOf(const QString& path, Database& database) {
    PlayerData data;
    bool whole = false;
    survives([&] {
        Archive archive(path);
        archive.isSound();
        data = archive.playerData();
        whole = !archive.hasLostProgress();
    });
    Restored taken;
    importPlayers(database, data, Source::DamagedStore, taken);
    return whole && !data.players.isEmpty();
}

Restored carryOver(Store& store, const QString& damaged) {
    const auto restored = attempt([&] {
        Archive archive(damaged);
        Restored saved = importArchive(store, archive, Source::DamagedStore);
        // Marks can be lost without any sign of damage, so the stars are always rebuilt.
        store.transact([&] { restoreProvenStars(store.database()); });
        return saved;
    });
    if (!restored && QFileInfo::exists(damaged) && restored.error().file != damaged)
        throw StoreError(restored.error());
    return restored ? *restored : Restored{.lost = std::nullopt};
}

} // namespace

bool setAside(const QString& path) {
    const QString name = freeNameFor(path);
    return raiseFlag(name) && moveFile(path, name);
}

StoreResult<bool> setAsideIfDamaged(const UserFolders& folders) {
    const std::chrono::milliseconds patience = OpenOptions().patience;
    // If two programs find the damage, the second must not move the first one's new store.
    QLockFile lock(folders.store() + u".lock"_s);
    const bool locked = lock.tryLock(static_cast<int>(patience.count()));
    const auto sound = attempt([&] {
        Database database(folders.store(), Database::Access::Write, patience);
        schema::verify(database, u"integrity_check"_s);
    });
    if (!sound &&
        (!locked || sound.error().kind != StoreError::Kind::Damaged || !setAside(folders.store())))
        return sound.error();
    return !sound;
}

QStringList filesSetAside(const UserFolders& folders) {
    QStringList paths =
        filesLike(folders, {u"scores-damaged-*.sqlite"_s, u"progress-damaged-*.ini"_s});
    paths.removeIf([](const QString& path) { return QFileInfo::exists(path + flagSuffix); });
    return paths;
}

void bringBackPlayers(Database& database, const UserFolders& folders) {
    const BackupFolder backups(folders);
    if (flagged(folders, u"scores"_s).isEmpty() && !backups.latest().isEmpty())
        raiseFlag(freeNameFor(folders.store()));
    backups.preserveAutomatic();
    for (const QString& damaged : flagged(folders, u"scores"_s))
        if (!takePlayersOf(damaged, database))
            takePlayersOf(backups.latest(), database);
}

StoreResult<std::optional<Report>> finish(Store& store) {
    return attempt([&]() -> std::optional<Report> {
        QStringList words;
        bool lost = false;
        const QStringList stores = flagged(store.folders(), u"scores"_s);
        for (const QString& damaged : stores) {
            const Restored saved = carryOver(store, damaged);
            lost = lost || saved.lost != 0;
            if (QFileInfo::exists(damaged))
                words << Store::tr("The score history was damaged. It has been kept as %1.")
                             .arg(QDir::toNativeSeparators(damaged))
                      << Store::tr("%Ln game(s) could be carried over into a new one.", nullptr,
                                   static_cast<int>(saved.games))
                      << saved.lossInWords();
            else
                words << Store::tr("The score history was missing or empty. Players and stars "
                                   "have been brought back from its latest backup.");
        }
        const QStringList progress = flagged(store.folders(), u"progress"_s);
        for (const QString& damaged : progress)
            words << Store::tr("The file with the stars was damaged. It has been kept as %1. The "
                               "stars of all stored games have been given back.")
                         .arg(QDir::toNativeSeparators(damaged));
        for (const QString& damaged : stores + progress)
            QFile::remove(damaged + flagSuffix);
        if (words.isEmpty())
            return std::nullopt;
        const BackupFolder backups(store.folders());
        return Report{Prose::paragraph(words),
                      lost ? backups.ofEarlierStores().value(0) : QString()};
    });
}

} // namespace serpentine::recovery

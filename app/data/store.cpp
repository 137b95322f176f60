#include "app/data/store.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/legacy_files.h"
#include "app/data/files/upgrade.h"
#include "app/data/sql/database.h"
#include "app/data/sql/game_queries.h"
#include "app/data/sql/judging.h"
#include "app/data/sql/player_queries.h"

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

using Access = Database::Access;
using Kind = StoreError::Kind;

/// A file up to this size is checked whole on opening, which takes a few milliseconds.
constexpr qint64 mostBytesToCheck = qint64{2} << 20;
/// Enough for the tallies of any history and the index pages that they lead to.
constexpr int mostKiBCached = 32 << 10;

std::optional<PlayerData> playerDataIn(const QString& path, Access access,
                                       std::chrono::milliseconds patience) {
    if (QFileInfo(path).size() == 0)
        return std::nullopt;
    const auto data = attempt([&] {
        Database database(path, access, patience);
        // The players' tables have not changed since version 3.
        return schema::version(database) >= 3 ? std::optional(queries::playerData(database))
                                              : std::nullopt;
    });
    return data ? *data : std::nullopt;
}

} // namespace

Store::Store(std::unique_ptr<Database> database, UserFolders folders)
    : database_(std::move(database)), folders_(std::move(folders)) {}
Store::Store(Store&&) noexcept = default;
Store& Store::operator=(Store&&) noexcept = default;
Store::~Store() = default;

StoreResult<Store> Store::open(const UserFolders& folders, const OpenOptions& options) {
    return attempt([&] {
        if (!makeFolder(folders.data.path())) {
            throw StoreError{Kind::ReadOnly,
                             tr("The folder %1 cannot be created.")
                                 .arg(QDir::toNativeSeparators(folders.data.path()))};
        }
        Store store(std::make_unique<Database>(folders.store(), Access::Write, options.patience),
                    folders);
        if (QFileInfo(folders.store()).size() > mostBytesToCheck)
            store.database().run(u"PRAGMA cache_size = -%1"_s.arg(mostKiBCached));
        else if (options.checks || schema::version(store.database()) < schema::currentVersion)
            schema::verify(store.database(), u"quick_check"_s);
        upgrade(store, options.progress);
        return store;
    });
}

bool Store::exists(const UserFolders& folders) {
    return QFileInfo::exists(folders.store()) || LegacyFiles::exist(folders) ||
           QFileInfo(folders.backups()).isDir() || QFileInfo::exists(folders.trash());
}

bool Store::needsLongUpgrade(const UserFolders& folders) {
    if (QFileInfo(folders.store()).size() <= mostBytesToCheck)
        return false;
    const auto outdated = attempt([&] {
        Database database(folders.store(), Access::Read, {});
        return schema::version(database) < schema::currentVersion || !schema::hasLookups(database);
    });
    // An upgrade that was killed leaves a journal, which only a writer can play back.
    return outdated ? *outdated : outdated.error().kind == Kind::ReadOnly;
}

PlayerData Store::peek(const UserFolders& folders) {
    using namespace std::chrono_literals;
    // Before a migration, open read-only: a writer might have to roll back an interrupted one.
    const bool migrates = LegacyFiles::exist(folders);
    auto data = migrates ? playerDataIn(folders.store(), Access::Read, 0s)
                         : playerDataIn(folders.store(), Access::Write, 1s);
    if (!data && !migrates && QFileInfo::exists(folders.backups()))
        data = playerDataIn(BackupFolder(folders).latest(), Access::Read, 0s);
    return data ? *data : LegacyFiles::read(folders, 0).data;
}

StoreResult<> Store::apply(const Changes& changes) {
    return attempt([&] {
        transact([&] {
            schema::changeInBulk(*database_, changes.games.size(),
                                 [&] { queries::apply(*database_, changes); });
        });
    });
}

StoreResult<PlayerData> Store::playerData() const {
    return attempt([&] { return queries::playerData(*database_); });
}

StoreResult<std::optional<UnfinishedGame>> Store::unfinishedGame(const QUuid& id) const {
    return attempt([&] { return queries::unfinishedGame(*database_, id); });
}

StoreResult<bool> Store::isKnown(const SeenDeal& seen) const {
    return attempt([&] { return judging::isKnown(*database_, seen); });
}

StoreResult<bool> Store::has(const QUuid& id) const {
    return attempt([&] { return queries::has(*database_, id); });
}

void Store::transact(const std::function<void()>& work) {
    database_->transact([&] {
        // A newer copy of the program may have upgraded the file since it was opened.
        schema::version(*database_);
        schema::keepTallies(*database_);
        work();
    });
}

} // namespace serpentine

#include "app/cli/store_access.h"

#include "app/cli/progress.h"
#include "app/data/files/backups.h"
#include "app/data/files/legacy_files.h"
#include "app/data/upkeep.h"
#include "resources/files/file_writing.h"

namespace serpentine::cli {
namespace {

using Use = StoreAccess::Use;

bool isUnwritable(const StoreError& error) {
    using enum StoreError::Kind;
    return error.kind != Damaged && error.kind != Newer && error.kind != Busy;
}

StoreResult<Store> openWithProgress(const UserFolders& folders) {
    constexpr int steps = 100;
    Progress progress(Cli::tr("Bringing the history up to date…"), steps);
    return Store::open(folders, {.progress = [&progress, shown = 0](double share) mutable {
                           for (; shown < share * steps; ++shown)
                               progress.advance();
                       }});
}

void objectToMissing(const QString& folder, Use use) {
    const QFileInfo found(folder);
    const QString message = about(folder, Cli::tr("There is no score history here."));
    if (use == Use::Listing && !found.isFile())
        complain(message);
    else if (use == Use::BackingUp || !found.isDir())
        throw Failure{message};
}

} // namespace

StoreAccess::StoreAccess(const QString& dataDir, Use use) : home_(dataDir) {
    const bool hasWork = use == Use::Starting || Store::exists(home_) ||
                         (use == Use::BackingUp && QFileInfo::exists(home_.boards()));
    if (!hasWork) {
        if (use == Use::BackingUp || !dataDir.isEmpty())
            objectToMissing(dataDir.isEmpty() ? home_.data.path() : dataDir, use);
        store_ = stored(Store::open(UserFolders(standIn_.emplace().path())));
        return;
    }
    auto store = openWithProgress(home_);
    // A store that cannot be migrated or repaired in place can still be read from a copy.
    if (!store && use != Use::Changing && use != Use::Starting && isUnwritable(store.error()))
        if (auto copy = openCopy())
            store = std::move(copy);
    store_ = stored(std::move(store));
    if (standIn_)
        return;
    const auto report = keepUp(*store_);
    if (!report)
        complain(report.error().message);
    else if (*report)
        complain((*report)->message);
    if (report && *report && !(*report)->backup.isEmpty())
        complain(Cli::tr("To bring back its games, restore %1.")
                     .arg(QDir::toNativeSeparators((*report)->backup)));
}

void StoreAccess::noteChange() {
    // A failed backup is ignored, because the command itself has succeeded.
    if (!standIn_ && backups::isAutomaticDue(home_))
        static_cast<void>(backups::writeAutomatic(*store_));
}

StoreResult<Store> StoreAccess::openCopy() {
    const UserFolders copy(standIn_.emplace().path());
    // The journal is copied too, or a store left in mid-transaction would look damaged.
    const QStringList paths =
        QStringList{home_.store(), home_.store() + "-journal"} + LegacyFiles::paths(home_);
    return attempt([&] {
        const auto bring = [](const QString& from, const QString& to) {
            makeFolder(QFileInfo(to).path());
            if (const auto copied = QFileInfo::exists(from) ? copyFile(from, to) : WriteResult();
                !copied)
                throw StoreError{.message = about(to, copied.error())};
        };
        for (const QString& path : paths)
            bring(path, copy.data.filePath(home_.data.relativeFilePath(path)));
        bring(home_.settingsFile, copy.settingsFile);
        return orThrow(openWithProgress(copy));
    });
}

} // namespace serpentine::cli

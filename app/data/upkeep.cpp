#include "app/data/upkeep.h"

#include "app/data/files/backup_folder.h"
#include "app/data/files/backups.h"
#include "app/data/files/erasing.h"

namespace serpentine {

StoreResult<std::optional<recovery::Report>> keepUp(Store& store) {
    auto report = recovery::finish(store);
    if (!report)
        return report;
    // If either of the next two steps fails, it is tried again on the next run.
    static_cast<void>(erasing::expire(store));
    if (const BackupFolder folder(store.folders());
        QFileInfo::exists(store.folders().backups()) && folder.latest() != folder.automatic())
        static_cast<void>(backups::writeAutomatic(store));
    return report;
}

} // namespace serpentine

#pragma once

#include "app/data/store.h"

/// Erases deleted data from every file in the data folder.
namespace serpentine::erasing {

struct Erased {
    qint64 games = 0;
    int players = 0;
    int boards = 0;
};

/// Erases what one undo file holds. A damaged copy with any of that is deleted, not edited.
StoreResult<Erased> erase(Store& store, const QString& undoFile);
/// Erases all that was deleted, the trash of My Boards and the backups from before migrations.
StoreResult<Erased> purge(Store& store);
/// Erases what was deleted or put in the trash more than `daysOfUndo` days before `today`.
StoreResult<Erased> expire(Store& store, QDate today = QDate::currentDate());

} // namespace serpentine::erasing

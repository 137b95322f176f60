#pragma once

#include "app/data/store.h"

/// Making sure that no file in the data folder holds what was deleted.
namespace serpentine::erasing {

struct Erased {
    qint64 games = 0;
    int players = 0;
    int boards = 0;
};

/// What one undo file holds. A damaged copy that has any of it goes whole, as it cannot be edited.
StoreResult<Erased> erase(Store& store, const QString& undoFile);
/// All that was ever deleted, with the trash of My Boards and the copies from before migrations.
StoreResult<Erased> purge(Store& store);
/// The same for what was deleted too long before this day.
StoreResult<Erased> expire(Store& store, QDate today = QDate::currentDate());

} // namespace serpentine::erasing

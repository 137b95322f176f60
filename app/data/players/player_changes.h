#pragma once

#include "app/data/store.h"

namespace serpentine {
class Archive;
}

/// Renaming and merging players. Each is one transaction.
namespace serpentine::players {

/// The new name must be free, or another spelling of the old one.
StoreResult<> rename(Store& store, const QString& from, const QString& to);
/// The merge can be undone with `UndoSeries::Players`.
StoreResult<> merge(Store& store, const QString& from, const QString& into);

/// Returns the player with this name, or throws a StoreError if there is none.
Player require(const PlayerData& data, const QString& name);
/// Within a transaction: separates two merged players, if this is the undo file of a merge still in
/// effect. The remaining player keeps what they have won since.
bool undoMerge(Database& database, Archive& undoFile);

} // namespace serpentine::players

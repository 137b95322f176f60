#pragma once

#include "app/data/store.h"

namespace serpentine {
class Archive;
}

/// Renaming and merging players. Each is one transaction.
namespace serpentine::players {

/// The new name must be free, or another spelling of the old one.
StoreResult<> rename(Store& store, const QString& from, const QString& to);
/// It can be undone, in the series of players.
StoreResult<> merge(Store& store, const QString& from, const QString& into);

/// Throws a StoreError for a stranger.
Player require(const PlayerData& data, const QString& name);
/// Within a transaction: parts the two players again, if this is the undo file of a merge that
/// stands. What the one who stayed has won since, they keep.
bool undoMerge(Database& database, Archive& undoFile);

} // namespace serpentine::players

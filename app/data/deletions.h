#pragma once

#include "app/data/files/backup_folder.h"
#include "app/data/files/restored.h"
#include "app/data/store.h"

/// Deletes games and players, and undoes deletions. Each operation is one transaction.
namespace serpentine::deletions {

/// For how long a deletion can be undone. After that, no file in the data folder holds it.
inline constexpr int daysOfUndo = 30;

enum class Finality : std::uint8_t { Undoable, ForGood };

inline Finality finalityOf(bool forGood) {
    return forGood ? Finality::ForGood : Finality::Undoable;
}
/// A sentence that tells the user whether a deletion can be undone.
QString inWords(Finality finality);

/// `remove`, `reset` and `removePlayer` return the number of games deleted.
StoreResult<qint64> remove(Store& store, const QList<QUuid>& ids,
                           Finality finality = Finality::Undoable);
/// `withProgress` also deletes the stars and badges of the filter's player, or of all players.
StoreResult<qint64> reset(Store& store, const GameFilter& filter = {}, bool withProgress = false,
                          Finality finality = Finality::Undoable);
/// Deletes a player with their games, progress and unfinished games.
StoreResult<qint64> removePlayer(Store& store, const QString& name,
                                 Finality finality = Finality::Undoable);

bool canUndo(const UserFolders& folders, UndoSeries series = UndoSeries::Deletions);
/// Takes back the last change not yet undone. A damaged undo file is set aside, and passed over if
/// nothing in it can be read.
StoreResult<Restored> undo(Store& store, UndoSeries series = UndoSeries::Deletions);

} // namespace serpentine::deletions

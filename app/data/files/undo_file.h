#pragma once

#include "app/data/files/backup_folder.h"
#include "app/data/store.h"

namespace serpentine {

/// What a change is about to take away.
struct UndoRecord {
    /// The players affected. Their marks and choices are included only if those are deleted.
    QList<Player> players;
    QString gameNumbers = QStringLiteral("[]"); ///< A JSON list of the games that are deleted.
    /// The id of a player who is removed, along with their seen deals and unfinished games.
    QString leaver;
    /// For a merge: the player who receives the leaver's data, and a JSON list of the games that
    /// become assisted because they repeat a deal.
    std::optional<Player> heir;
    QString repeats;
};

/// In one transaction: calls `plan`, saves what it lists to an undo file, and calls `work` to make
/// the change. Returns the file's path, which is empty if `plan` found nothing to do. Failures are
/// thrown as StoreErrors.
QString changeUndoably(Store& store, UndoSeries series,
                       const std::function<std::optional<UndoRecord>()>& plan,
                       const std::function<void(const UndoRecord&)>& work);

/// A copy of the player with only their id, names and origins, and no marks or choices.
Player identityOf(const Player& player);

} // namespace serpentine

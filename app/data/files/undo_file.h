#pragma once

#include "app/data/files/backup_folder.h"
#include "app/data/store.h"

namespace serpentine {

/// What a change is about to take away.
struct UndoRecord {
    /// Whoever it touches, with their marks and choices only if those go.
    QList<Player> players;
    QString gameNumbers = QStringLiteral("[]"); ///< A JSON list of the games that are deleted.
    /// The id of a player who leaves, with their sightings and unfinished games.
    QString leaver;
    /// For a merge: who takes the leaver's things, and a JSON list of the games that then count as
    /// assisted.
    std::optional<Player> heir;
    QString repeats;
};

/// One transaction, in which `plan` says what will go, that is written to an undo file, and `work`
/// then makes the change. Returns the file, or nothing if `plan` found nothing to do. Failures are
/// thrown as StoreErrors.
QString changeUndoably(Store& store, UndoSeries series,
                       const std::function<std::optional<UndoRecord>()>& plan,
                       const std::function<void(const UndoRecord&)>& work);

/// All that tells who a player is, and nothing that they have won or chosen.
Player identityOf(const Player& player);

} // namespace serpentine

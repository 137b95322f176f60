#pragma once

#include "app/data/players/roster.h"

namespace serpentine {

/// The window's side of a data folder, without the window.
struct Desk {
    explicit Desk(const QString& folder) : keeper(UserFolders(folder)) {}

    /// Whether it is in the store.
    bool add(const GameRecord& game) {
        saves.add({.games = {game}});
        return saves.flush();
    }

    StoreKeeper keeper;
    SaveQueue saves{keeper};
    Roster roster{saves};
};

} // namespace serpentine

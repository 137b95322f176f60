#pragma once

#include "app/data/store_keeper.h"
#include "app/game/current/unfinished_games.h"
#include "app/platform/seed_source.h"
#include "app/screens/library/library.h"
#include "app/settings/settings.h"
#include "app/sound/sound_player.h"

#include <QDir>

namespace serpentine {

/// All that belongs to the user. main() makes one, and it is passed to whatever needs it.
struct Profile {
    /// With an empty `dataDir`, the platform's folders; otherwise everything goes in that one.
    explicit Profile(const QString& dataDir);

    QString boardsFolder() const { return roster.folders().boards(); }
    QString recoveryFolder() const { return folder.filePath("recovery"); }

    StoreKeeper scores;
    SaveQueue saves;
    Roster roster;
    QDir folder;
    Settings settings;
    UnfinishedGames unfinished;
    SoundPlayer sound;
    SeedSource seeds;
    Library library;
};

} // namespace serpentine

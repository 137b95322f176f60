#pragma once

#include "app/library/library.h"
#include "app/play/seed_source.h"
#include "app/play/unfinished_games.h"
#include "app/scores/score_keeper.h"
#include "app/settings/progress.h"
#include "app/settings/settings.h"
#include "app/sound/sound_player.h"

#include <QDir>

namespace serpentine {

/// All that belongs to the user. main() makes one, and it is passed to whatever needs it.
struct Profile {
    /// With an empty `dataDir`, the platform's folders; otherwise everything goes in that one.
    explicit Profile(const QString& dataDir);

    static QDir folderFor(const QString& dataDir);

    QString boardsFolder() const { return folder.filePath("boards"); }
    QString recoveryFolder() const { return folder.filePath("recovery"); }

    QDir folder;
    Settings settings;
    Progress progress;
    UnfinishedGames unfinished;
    ScoreKeeper scores;
    SoundPlayer sound;
    SeedSource seeds;
    Library library;
};

} // namespace serpentine

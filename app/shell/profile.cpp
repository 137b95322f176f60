#include "app/shell/profile.h"

namespace serpentine {

Profile::Profile(const QString& dataDir)
    : scores(UserFolders(dataDir)), saves(scores), roster(saves), folder(scores.folders().data),
      settings(roster), unfinished(roster),
      library(boardsFolder(), scores.folders().trash(), settings.storage()) {
    const auto applySound = [this] {
        sound.setVolume(settings.volume());
        sound.setMusicVolume(settings.musicVolume());
        sound.setMuted(settings.muted());
    };
    applySound();
    QObject::connect(&settings, &Settings::changed, &settings, applySound);
    // A restore may have brought settings with it.
    QObject::connect(&scores, &StoreKeeper::changed, &settings, &Settings::reload);
}

} // namespace serpentine

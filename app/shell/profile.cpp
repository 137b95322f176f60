#include "app/shell/profile.h"

namespace serpentine {

Profile::Profile(const QString& dataDir)
    : roster(UserFolders(dataDir)), folder(roster.folders().data), settings(roster),
      unfinished(roster), scores(folder.path()),
      library(boardsFolder(), folder.filePath("trash"), settings.storage()) {
    const auto applySound = [this] {
        sound.setVolume(settings.volume());
        sound.setMusicVolume(settings.musicVolume());
        sound.setMuted(settings.muted());
    };
    applySound();
    QObject::connect(&settings, &Settings::changed, &settings, applySound);
}

} // namespace serpentine

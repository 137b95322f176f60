#include "app/shell/profile.h"

#include <QStandardPaths>

namespace serpentine {
namespace {

QDir chosenOr(const QString& dataDir, QStandardPaths::StandardLocation location) {
    return QDir(dataDir.isEmpty() ? QStandardPaths::writableLocation(location) : dataDir)
        .absolutePath();
}

} // namespace

QDir Profile::folderFor(const QString& dataDir) {
    return chosenOr(dataDir, QStandardPaths::AppDataLocation);
}

Profile::Profile(const QString& dataDir)
    : folder(folderFor(dataDir)),
      settings(chosenOr(dataDir, QStandardPaths::AppConfigLocation).filePath("settings.ini")),
      progress(folder.filePath("progress.ini")), unfinished(folder.filePath("unfinished")),
      scores(folder.path()), library(boardsFolder(), folder.filePath("trash"), settings.storage()) {
    const auto applySound = [this] {
        sound.setVolume(settings.volume());
        sound.setMuted(settings.muted());
    };
    applySound();
    QObject::connect(&settings, &Settings::changed, &settings, applySound);
}

} // namespace serpentine

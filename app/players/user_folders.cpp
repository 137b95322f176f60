#include "app/players/user_folders.h"

#include "app/players/player.h"

#include <QStandardPaths>

namespace serpentine {
namespace {

QDir chosenOr(const QString& dataDir, QStandardPaths::StandardLocation location) {
    return QDir(dataDir.isEmpty() ? QStandardPaths::writableLocation(location) : dataDir)
        .absolutePath();
}

} // namespace

UserFolders::UserFolders(const QString& dataDir)
    : data(chosenOr(dataDir, QStandardPaths::AppDataLocation)),
      settingsFile(chosenOr(dataDir, QStandardPaths::AppConfigLocation).filePath("settings.ini")) {}

// The first player's games lie where release 1 kept everyone's, so no file has to move.
QDir UserFolders::unfinished(const QString& playerId) const {
    return data.filePath(playerId == Player::firstId ? "unfinished" : "unfinished/" + playerId);
}

} // namespace serpentine

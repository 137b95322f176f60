#include "app/data/user_folders.h"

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

} // namespace serpentine

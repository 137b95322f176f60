#include "editor/commands/recent_files.h"

#include "resources/files/ini_file.h"

#include <QFileInfo>

namespace serpentine {
namespace {

constexpr QLatin1String recentKey("editor/recentFiles");
constexpr QLatin1String folderKey("editor/lastFolder");
constexpr int mostRecentFiles = 8;

} // namespace

QStringList RecentFiles::paths() const {
    QStringList paths = settings_.value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

QString RecentFiles::lastFolder(const QString& otherwise) const {
    return settings_.value(folderKey, otherwise).toString();
}

void RecentFiles::add(const QString& path) {
    QStringList paths = settings_.value(recentKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    settings_.change(
        {{recentKey, paths.mid(0, mostRecentFiles)}, {folderKey, QFileInfo(path).path()}});
}

} // namespace serpentine

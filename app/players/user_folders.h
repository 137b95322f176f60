#pragma once

#include <QDir>

namespace serpentine {

/// Where the things of one installation are kept.
struct UserFolders {
    /// With an empty `dataDir`, the platform's folders; otherwise everything goes in that one.
    explicit UserFolders(const QString& dataDir);

    QString boards() const { return data.filePath("boards"); }
    QString progressFile() const { return data.filePath("progress.ini"); }
    /// The folder of one player's unfinished games.
    QDir unfinished(const QString& playerId) const;

    QDir data;
    QString settingsFile;
};

} // namespace serpentine

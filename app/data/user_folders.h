#pragma once

#include <QDir>

namespace serpentine {

/// Where the things of one installation are kept.
struct UserFolders {
    /// With an empty `dataDir`, the platform's folders; otherwise everything goes in that one.
    explicit UserFolders(const QString& dataDir);

    QString store() const { return data.filePath("scores.sqlite"); }
    QString backups() const { return data.filePath("backups"); }
    QString boards() const { return data.filePath("boards"); }
    QString trash() const { return data.filePath("trash"); }

    QDir data;
    QString settingsFile;
};

} // namespace serpentine

#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace serpentine {

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A folder for a test's files, which goes when the test does.
class ScratchFolder : public QTemporaryDir {
public:
    /// Writes a file and returns its path.
    QString add(const QString& name, const QByteArray& contents) const {
        QFile file(QDir(path()).filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }
};

} // namespace serpentine

#pragma once

#include "resources/files/file_writing.h"

#include <QList>
#include <QString>

namespace serpentine {

/// One change to the files of the library. None destroys anything, so each can be taken back.
struct FileChange {
    /// Never over another file.
    static FileChange move(const QString& from, const QString& to) { return {from, to}; }
    /// Only if it still holds `before`.
    static FileChange rewrite(const QString& path, const QByteArray& before,
                              const QByteArray& after) {
        return {path, path, before, after};
    }

    FileChange inverse() const { return {to, from, after, before}; }

    QString from;
    QString to;
    QByteArray before;
    QByteArray after;
};

/// All of them or, as far as the disk allows, none.
WriteResult carryOut(const QList<FileChange>& changes);
QList<FileChange> inverseOf(const QList<FileChange>& changes);

} // namespace serpentine

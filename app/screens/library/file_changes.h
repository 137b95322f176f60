#pragma once

#include "resources/files/file_writing.h"

#include <QList>
#include <QString>

namespace serpentine {

/// One change to the files of the library. None destroys anything, so each can be taken back.
struct FileChange {
    /// A move never overwrites another file.
    static FileChange move(const QString& from, const QString& to) { return {from, to}; }
    /// A rewrite fails unless the file still contains `before`.
    static FileChange rewrite(const QString& path, const QByteArray& before,
                              const QByteArray& after) {
        return {path, path, before, after};
    }

    /// Changes nothing, but stops an undo from throwing away what has been saved in the file since.
    static FileChange check(const QString& path, const std::string& text) {
        const QByteArray bytes = QByteArray::fromStdString(text);
        return rewrite(path, bytes, bytes);
    }

    FileChange inverse() const { return {to, from, after, before}; }

    QString from;
    QString to;
    QByteArray before;
    QByteArray after;
};

/// The change that gives a file this text.
Result<FileChange, QString> rewriting(const QString& path,
                                      const Result<std::string, QString>& text);

/// Applies all the changes or, after a failure, rolls them back as far as the disk allows.
WriteResult carryOut(const QList<FileChange>& changes);
QList<FileChange> inverseOf(const QList<FileChange>& changes);

} // namespace serpentine

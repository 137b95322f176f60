#include "app/screens/library/file_changes.h"

#include "core/base/limits.h"
#include "resources/files/file_access.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace serpentine {
namespace {

struct FileChanges {
    Q_DECLARE_TR_FUNCTIONS(FileChanges)
};

WriteResult make(const FileChange& change) {
    const QString name = QFileInfo(change.to).fileName();
    if (change.from == change.to) {
        const auto now = readBytes(change.to, limits::packFileBytes);
        if (!now)
            return now.error();
        if (*now != change.before)
            return FileChanges::tr("“%1” has been changed since.").arg(name);
        return change.after == change.before ? WriteResult()
                                             : writeText(change.to, change.after.toStdString());
    }
    if (const QFileInfo there(change.to);
        (there.exists() || there.isSymbolicLink()) && !isSameFile(change.from, change.to))
        return FileChanges::tr("There is already something called “%1” there.").arg(name);
    makeFolder(QFileInfo(change.to).path());
    if (const auto done = moveFile(change.from, change.to); !done)
        return FileChanges::tr("“%1” could not be moved. %2")
            .arg(QFileInfo(change.from).fileName(), done.error());
    return {};
}

} // namespace

Result<FileChange, QString> rewriting(const QString& path,
                                      const Result<std::string, QString>& text) {
    const auto before = readBytes(path, limits::packFileBytes);
    if (!before || !text)
        return before ? text.error() : before.error();
    return FileChange::rewrite(path, *before, QByteArray::fromStdString(*text));
}

WriteResult carryOut(const QList<FileChange>& changes) {
    for (qsizetype done = 0; done < changes.size(); ++done) {
        if (const auto made = make(changes[done]); !made) {
            for (const FileChange& back : inverseOf(changes.first(done)))
                static_cast<void>(make(back));
            return made.error();
        }
    }
    return {};
}

QList<FileChange> inverseOf(const QList<FileChange>& changes) {
    QList<FileChange> inverse;
    for (const FileChange& change : changes)
        inverse.prepend(change.inverse());
    return inverse;
}

} // namespace serpentine

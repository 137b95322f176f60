#include "resources/files/file_writing.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace serpentine {
namespace {

namespace fs = std::filesystem;

struct FileWriting {
    Q_DECLARE_TR_FUNCTIONS(FileWriting)
};

bool isDescriptor(const fs::path& path) {
    return path.parent_path().filename() == "fd" &&
           (path.generic_string().starts_with("/proc/") || path.parent_path() == "/dev/fd");
}

/// Where symbolic links lead, even if nothing is there yet.
QFileInfo endOfLinks(const QString& name) {
    constexpr int mostLinks = 40;
    fs::path path = QFileInfo(name).filesystemFilePath();
    std::error_code error;
    for (int links = 0; links < mostLinks && !isDescriptor(path) && fs::is_symlink(path, error);
         ++links) {
        const fs::path next =
            fs::absolute(path.parent_path() / fs::read_symlink(path, error), error);
        path = fs::weakly_canonical(next.parent_path(), error) / next.filename();
    }
    return QFileInfo(path);
}

QString writeFailure(const QString& cause) {
    return FileWriting::tr("It could not be written: %1.").arg(cause);
}

WriteError refusalToReplace(const QFileInfo& target) {
    if (target.isDir() || target.isSymbolicLink() || isStream(target.filePath()))
        return FileWriting::tr("It is a folder, a device or a pipe, not an ordinary file.");
    if (target.exists() && !target.isWritable())
        return FileWriting::tr("It is read-only.");
    return std::nullopt;
}

} // namespace

bool isStream(const QString& path) {
    const QFileInfo target = endOfLinks(path);
    return isDescriptor(target.filesystemFilePath()) ||
           (target.exists() && !target.isFile() && !target.isDir());
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code error;
    return fs::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(),
                          error);
}

bool makeFolder(const QString& path) {
    // On Windows, QDir::mkpath gives up if someone else makes one of the folders meanwhile.
    std::error_code error;
    fs::create_directories(QFileInfo(path).filesystemFilePath(), error);
    return QFileInfo(path).isDir();
}

WriteError writeText(const QString& path, std::string_view text) {
    return writeFile(path,
                     [text](QFileDevice& file) { file.write(text.data(), std::ssize(text)); });
}

WriteError writeFile(const QString& path, const std::function<void(QFileDevice&)>& fill) {
    const QFileInfo target = endOfLinks(path);
    if (auto refusal = refusalToReplace(target))
        return refusal;
    QSaveFile file(target.filePath());
    if (!file.open(QIODevice::WriteOnly))
        return writeFailure(file.errorString());
    fill(file);
    // Before Qt 6.8, commit() overlooks a failure of its own flush, as on a full disk.
    if (file.error() == QFileDevice::NoError && file.flush() && file.commit())
        return std::nullopt;
    return writeFailure(file.errorString());
}

WriteError replaceFile(const QString& path,
                       const std::function<WriteError(const QString& draft)>& fill) {
    const QFileInfo target = endOfLinks(path);
    if (auto refusal = refusalToReplace(target))
        return refusal;
    QFile draft(target.dir().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".part"));
    if (!draft.open(QIODevice::NewOnly))
        return writeFailure(draft.errorString());
    draft.close();
    const auto discard = qScopeGuard([&] { draft.remove(); });
    // Before it is filled, or a private file's content would lie open for a while.
    if (target.exists())
        draft.setPermissions(target.permissions());
    if (auto error = fill(draft.fileName()))
        return error;

    std::error_code error;
    fs::rename(draft.filesystemFileName(), target.filesystemFilePath(), error);
    return error ? WriteError(writeFailure(QString::fromLocal8Bit(error.message()))) : std::nullopt;
}

} // namespace serpentine

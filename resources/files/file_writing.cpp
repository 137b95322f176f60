#include "resources/files/file_writing.h"

#include "resources/files/drafts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <QStorageInfo>

#include <cerrno>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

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

QString writeFailure(const std::error_code& error) {
    return writeFailure(QString::fromLocal8Bit(error.message()));
}

/// Qt says "Unknown error" after a write that was cut short, so `errno` comes first.
QString lastFailureOf(const QFileDevice& file) {
    return errno != 0 ? writeFailure(std::error_code(errno, std::generic_category()))
                      : writeFailure(file.errorString());
}

/// Qt reports its last attempt at a temporary file, which is not what went wrong.
QString failureToCreate(const QFileDevice& file) {
    const QFileInfo folder(QFileInfo(file.fileName()).path());
    return folder.isDir() && !folder.isWritable() ? FileWriting::tr("Its folder is read-only.")
                                                  : writeFailure(file.errorString());
}

/// Network drives and quotas report a full disk only on a sync. EINVAL means that the file system
/// cannot sync at all.
bool syncFile(int descriptor) {
#if defined(Q_OS_WIN)
    return _commit(descriptor) == 0;
#elif defined(Q_OS_LINUX)
    return fdatasync(descriptor) == 0 || errno == EINVAL;
#else
    return fsync(descriptor) == 0 || errno == EINVAL;
#endif
}

/// Syncs a folder, so that a new name in it survives a power cut.
void syncFolder([[maybe_unused]] const fs::path& folder) {
#ifndef Q_OS_WIN
    if (const int descriptor = open(folder.c_str(), O_RDONLY); descriptor >= 0) {
        syncFile(descriptor);
        close(descriptor);
    }
#endif
}

WriteResult pour(QFileDevice& file, const std::function<void(const Sink&)>& fill) {
    WriteResult written;
    fill([&](QByteArrayView part) {
        errno = 0;
        if (written && file.write(part.data(), part.size()) != part.size())
            written = lastFailureOf(file);
        return bool(written);
    });
    errno = 0;
    return !written || file.flush() ? written : lastFailureOf(file);
}

/// Links stay links, and files keep their dates and permissions.
WriteResult copyTree(const fs::path& from, const fs::path& to) {
    const fs::file_status status = fs::symlink_status(from);
    if (fs::is_symlink(status)) {
        fs::copy_symlink(from, to);
        return {};
    }
    if (fs::is_directory(status)) {
        fs::create_directory(to);
        for (const fs::directory_entry& entry : fs::directory_iterator(from))
            if (const auto done = copyTree(entry.path(), to / entry.path().filename()); !done)
                return done.error();
        syncFolder(to);
        return {};
    }
    if (const auto done = copyFile(QFileInfo(from).filePath(), QFileInfo(to).filePath()); !done)
        return done.error();
    std::error_code unsupported; // Not every file system has dates and permissions.
    fs::last_write_time(to, fs::last_write_time(from), unsupported);
    fs::permissions(to, status.permissions(), unsupported);
    return {};
}

WriteResult moveAcrossDrives(const QFileInfo& from, const QFileInfo& to) {
    const fs::path copy = QFileInfo(newDraftIn(to.path())).filesystemFilePath();
    const fs::path original = QFileInfo(newDraftIn(from.path())).filesystemFilePath();
    const auto discard = qScopeGuard([&] {
        std::error_code ignored;
        fs::remove_all(copy, ignored);
        fs::remove_all(original, ignored);
    });
    try {
        if (const auto done = copyTree(from.filesystemFilePath(), copy); !done)
            return done.error();
        fs::rename(copy, to.filesystemFilePath());
        syncFolder(copy.parent_path());
        // The original is renamed before it is removed, so a folder is never left half removed.
        std::error_code error;
        fs::rename(from.filesystemFilePath(), original, error);
        if (!error)
            return {};
        fs::rename(to.filesystemFilePath(), copy);
        return writeFailure(error);
    } catch (const fs::filesystem_error& failure) {
        return writeFailure(failure.code());
    }
}

WriteResult checkReplaceable(const QFileInfo& target) {
    if (target.isDir() || target.isSymbolicLink() || isStream(target.filePath()))
        return FileWriting::tr("It is a folder, a device or a pipe, not an ordinary file.");
    if (target.exists() && !target.isWritable())
        return FileWriting::tr("It is read-only.");
    return {};
}

} // namespace

bool isStream(const QString& path) {
    const QFileInfo target = endOfLinks(path);
    return isDescriptor(target.filesystemFilePath()) ||
           (target.exists() && !target.isFile() && !target.isDir());
}

void surviveSizeLimits() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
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

WriteResult writeText(const QString& path, std::string_view text) {
    return writeFile(path, [text](const Sink& write) { write({text.data(), std::ssize(text)}); });
}

WriteResult writeFile(const QString& path, const std::function<void(const Sink&)>& fill) {
    const QFileInfo target = endOfLinks(path);
    if (const auto done = checkReplaceable(target); !done)
        return done.error();
    QSaveFile file(target.filePath());
    if (!file.open(QIODevice::WriteOnly))
        return failureToCreate(file);
    // commit() overlooks a failure of its own flush and of its own sync.
    if (const auto done = pour(file, fill); !done)
        return done.error();
    if (!syncFile(file.handle()))
        return lastFailureOf(file);
    return file.commit() ? WriteResult() : writeFailure(file.errorString());
}

WriteResult writeStream(const QString& path, const std::function<void(const Sink&)>& fill) {
    QFile stream(path);
    // Standard output may be a file that has something in it; Qt cannot append to a pipe.
    if (!stream.open(QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly))
        return writeFailure(stream.errorString());
    return pour(stream, fill);
}

WriteResult copyFile(const QString& from, const QString& to) {
    constexpr qint64 bytesAtOnce = 1 << 20;
    struct Unreadable {};
    QFile source(from);
    try {
        if (!QFileInfo(from).isFile() || !source.open(QIODevice::ReadOnly))
            throw Unreadable{};
        return writeFile(to, [&source](const Sink& write) {
            for (QByteArray part; !(part = source.read(bytesAtOnce)).isEmpty() && write(part);) {
            }
            if (source.error() != QFile::NoError)
                throw Unreadable{};
        });
    } catch (const Unreadable&) {
        return FileWriting::tr("“%1” cannot be read.").arg(QFileInfo(from).fileName());
    }
}

WriteResult replaceFile(const QString& path,
                        const std::function<WriteResult(const QString& draft)>& fill) {
    const QFileInfo target = endOfLinks(path);
    if (const auto done = checkReplaceable(target); !done)
        return done.error();
    QFile draft(newDraftIn(target.path()));
    if (!draft.open(QIODevice::NewOnly))
        return failureToCreate(draft);
    draft.close();
    const auto discard = qScopeGuard([&] { draft.remove(); });
    // Permissions are set first, or a private file's content would be readable for a while.
    if (target.exists())
        draft.setPermissions(target.permissions());
    if (const auto done = fill(draft.fileName()); !done)
        return done.error();
    if (!draft.open(QIODevice::Append) || !syncFile(draft.handle()))
        return lastFailureOf(draft);
    draft.close();

    std::error_code error;
    fs::rename(draft.filesystemFileName(), target.filesystemFilePath(), error);
    return error ? writeFailure(error) : WriteResult();
}

// Avoids QFile::rename, which removes the original before it knows that the copy was written.
WriteResult moveFile(const QString& from, const QString& to) {
    std::error_code error;
    fs::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    // Windows gives other error codes for moving a folder to another drive, so compare the drives.
    if (error == std::errc::cross_device_link ||
        (error && QStorageInfo(from) != QStorageInfo(QFileInfo(to).path())))
        return moveAcrossDrives(QFileInfo(from), QFileInfo(to));
    return error ? writeFailure(error) : WriteResult();
}

} // namespace serpentine

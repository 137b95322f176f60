#include "editor/document/recovery.h"

#include "editor/document/document.h"

#include <QDir>
#include <QUuid>

#include <chrono>

namespace serpentine {
namespace {

constexpr std::chrono::milliseconds writeDelay{1000};
constexpr QLatin1String copySuffix(".unsaved");

QString lockPath(const QString& copy) {
    return copy + ".lock";
}

/// A lock lasts as long as its process does, however old it is.
bool acquire(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.isLocked() || lock.tryLock(0);
}

} // namespace

Recovery::Recovery(const Document& document, const QString& folder)
    : document_(document), folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + copySuffix)),
      lock_(lockPath(path_)), delay_(this) {
    delay_.setSingleShot(true);
    delay_.setInterval(writeDelay);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::statusChanged, this, [this] {
        if (!document_.isModified())
            forget();
        else if (!delay_.isActive())
            delay_.start();
    });
}

Recovery::~Recovery() {
    disconnect();
    flush();
}

std::optional<Recovery::Abandoned> Recovery::findAbandoned(const QString& folder) {
    const auto copies = QDir(folder).entryInfoList({u'*' + copySuffix}, QDir::Files, QDir::Time);
    for (const QFileInfo& copy : copies) {
        QLockFile lock(lockPath(copy.filePath()));
        if (!acquire(lock))
            continue;
        if (auto opened = openBoard(copy.filePath()))
            return Abandoned{copy.filePath(), std::move(opened->board)};
    }
    return std::nullopt;
}

bool Recovery::flush() {
    return !delay_.isActive() || write();
}

void Recovery::forget() {
    delay_.stop();
    QFile::remove(path_);
    lock_.unlock();
}

bool Recovery::write() {
    delay_.stop();
    // If either of these fails, so does the save, which says why.
    QDir().mkpath(folder_);
    acquire(lock_);
    const auto error = saveBoard(document_.board(), path_);
    if (error)
        Q_EMIT failed(*error);
    return !error;
}

} // namespace serpentine

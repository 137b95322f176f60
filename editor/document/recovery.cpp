#include "editor/document/recovery.h"

#include "core/base/limits.h"
#include "editor/document/document.h"
#include "resources/files/file_access.h"
#include "resources/files/file_writing.h"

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

QString originPath(const QString& copy) {
    return copy + ".origin";
}

QString originOf(const QString& copy) {
    const auto text = readText(originPath(copy), limits::boardFileBytes);
    return text ? QString::fromStdString(*text) : QString();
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
            return Abandoned{copy.filePath(), std::move(opened->board), originOf(copy.filePath())};
    }
    return std::nullopt;
}

void Recovery::discard(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(originPath(copy));
}

bool Recovery::flush() {
    return !delay_.isActive() || write();
}

void Recovery::forget() {
    delay_.stop();
    discard(path_);
    lock_.unlock();
}

bool Recovery::write() {
    delay_.stop();
    // If either of these fails, so does the save, which says why.
    QDir().mkpath(folder_);
    acquire(lock_);
    auto error = writeText(originPath(path_), document_.path().toStdString());
    if (!error)
        error = saveBoard(document_.board(), path_);
    if (error)
        Q_EMIT failed(*error);
    return !error;
}

} // namespace serpentine

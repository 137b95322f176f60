#include "editor/document/recovery.h"

#include "core/base/limits.h"
#include "core/base/text.h"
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

/// Holds the file as it was when the work began, to tell whether it has been saved since.
QString basePath(const QString& copy) {
    return copy + ".base";
}

/// Opens the base of a board of a pack, before the board's index. The two are in one file so that
/// no crash can leave an index with the wrong pack.
constexpr std::string_view indexComment = "# board ";

std::string textIn(const QString& path) {
    const auto text = readText(path, 2 * limits::packFileBytes);
    return text ? *text : std::string();
}

std::string baseText(const Origin& origin) {
    const std::string text = origin.content ? sharedText(*origin.content) : "";
    return origin.pack()
               ? std::string(indexComment) + std::to_string(origin.place.index) + '\n' + text
               : text;
}

Origin originOf(const QString& copy) {
    const QString path = QString::fromStdString(textIn(originPath(copy)));
    if (path.isEmpty())
        return {};
    // Release 1 wrote no `.base` file, so compare modification times instead.
    if (!QFile::exists(basePath(copy)) &&
        QFileInfo(path).lastModified() < QFileInfo(copy).lastModified())
        return Origin::read({path});
    Origin origin{{realPath(path)}};
    const std::string text = textIn(basePath(copy));
    if (auto base = parseBoardOrPack(text))
        origin.content = std::make_shared<const BoardOrPack>(*std::move(base));
    if (!origin.pack())
        return origin;
    if (const std::string line = text.substr(0, text.find('\n')); line.starts_with(indexComment))
        origin.place.index = parseNumber<int>(line.substr(indexComment.size())).value_or(-1);
    return origin.board() ? origin : Origin();
}

/// Skips what is unchanged, as it usually is: each write waits for the disk.
WriteResult writeOrigin(const QString& copy, const Origin& origin) {
    for (const auto& [path, text] : {std::pair(originPath(copy), origin.path().toStdString()),
                                     std::pair(basePath(copy), baseText(origin))})
        if (!QFile::exists(path) || textIn(path) != text)
            if (const auto done = writeText(path, text); !done)
                return done.error();
    return {};
}

/// The operating system's lock protects a running owner however old the lock is. The stale time
/// only frees a lock file that was copied along with the folder from another computer.
bool acquire(QLockFile& lock) {
    lock.setStaleLockTime(std::chrono::seconds(2));
    return lock.isLocked() || lock.tryLock(0);
}

} // namespace

Recovery::Recovery(const QString& folder)
    : folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + copySuffix)),
      lock_(lockPath(path_)), delay_(this) {
    delay_.setSingleShot(true);
    delay_.setInterval(writeDelay);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
}

void Recovery::follow(const Document* document) {
    disconnect(following_);
    document_ = document;
    if (!document)
        return;
    following_ = connect(document, &Document::statusChanged, this, [this] {
        if (!document_->isModified())
            forget();
        else if (!delay_.isActive())
            delay_.start();
    });
}

Recovery::~Recovery() {
    blockSignals(true);
    flush();
}

std::optional<Recovery::Abandoned> Recovery::findAbandoned(const QString& folder,
                                                           const QString& file) {
    std::optional<Abandoned> newest;
    const auto copies = QDir(folder).entryInfoList({u'*' + copySuffix}, QDir::Files, QDir::Time);
    for (const QFileInfo& copy : copies) {
        QLockFile lock(lockPath(copy.filePath()));
        if (!acquire(lock))
            continue;
        auto opened = openBoard(copy.filePath());
        if (!opened)
            continue;
        Abandoned work{copy.filePath(), std::move(opened->board), originOf(copy.filePath())};
        if (file.isEmpty() || isSameFile(work.origin.path(), file))
            return work;
        if (!newest)
            newest = std::move(work);
    }
    return newest;
}

void Recovery::discard(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(originPath(copy));
    QFile::remove(basePath(copy));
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
    makeFolder(folder_);
    acquire(lock_);
    auto saved = writeOrigin(path_, document_->origin());
    if (saved)
        saved = saveBoard(document_->board(), path_);
    if (!saved)
        Q_EMIT failed(saved.error());
    return bool(saved);
}

} // namespace serpentine

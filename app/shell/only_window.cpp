#include "app/shell/only_window.h"

#include "resources/files/file_access.h"
#include "resources/files/file_writing.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>
#include <QUuid>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr int requestVersion = 1;
constexpr qint64 mostRequestBytes = 65'536;

QByteArray requestFor(const Launch& launch) {
    const QJsonObject request{
        {"version", requestVersion},
        {"file", launch.file.isEmpty() ? QString() : QDir::current().absoluteFilePath(launch.file)},
        {"edit", launch.edit},
        {"game", launch.game},
        {"mode", launch.mode},
        {"seed", launch.seed ? QString::number(*launch.seed) : QString()}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

/// A request of another version still raises the window.
Launch launchIn(const QByteArray& text) {
    const QJsonObject request = QJsonDocument::fromJson(text).object();
    if (request["version"] != requestVersion)
        return {};
    const QString seed = request["seed"].toString();
    return {request["file"].toString(), request["edit"].toBool(), request["game"].toString(),
            request["mode"].toString(),
            seed.isEmpty() ? std::nullopt : std::optional<std::uint64_t>(seed.toULongLong())};
}

} // namespace

OnlyWindow::OnlyWindow(const QDir& dataFolder)
    : requests_(dataFolder.filePath("launches")), lock_(dataFolder.filePath("window.lock")) {
    // The system's own lock protects a living owner at any age. This only frees a lock that was
    // copied along with the folder from another computer.
    lock_.setStaleLockTime(2s);
    lockRetry_.setInterval(3s);
    connect(&lockRetry_, &QTimer::timeout, this, &OnlyWindow::takeFolder);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &OnlyWindow::takeRequests);
}

OnlyWindow::Claim OnlyWindow::claim(const Launch& launch, std::chrono::milliseconds patience) {
    QFile request(requests_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"));
#ifdef Q_OS_WIN
    // Otherwise the window that takes the request could only flash in the taskbar.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    bool sent = false;
    for (const QDeadlineTimer deadline(patience); !takeFolder(); QThread::msleep(50)) {
        sent = sent || !writeText(request.fileName(), requestFor(launch).toStdString());
        // Whoever removes the request has the last word on it.
        if (deadline.hasExpired() && (!sent || request.remove()))
            return Claim::Unanswered;
        if (sent && !request.exists())
            return Claim::HandedOver;
    }
    request.remove();
    return Claim::Granted;
}

bool OnlyWindow::takeFolder() {
    makeFolder(requests_.path());
    if (!lock_.tryLock(0)) {
        if (lock_.error() == QLockFile::LockFailedError)
            return false;
        // On a full or read-only disk there can be no lock, but the user may still play.
        lockRetry_.start();
        return true;
    }
    lockRetry_.stop();
    watcher_.addPath(requests_.path());
    QMetaObject::invokeMethod(this, &OnlyWindow::takeRequests, Qt::QueuedConnection);
    return true;
}

void OnlyWindow::takeRequests() {
    for (const QFileInfo& request :
         requests_.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        // Nobody waits for an older one: its sender was killed.
        const bool fresh =
            QDateTime::currentDateTime() - request.lastModified() < 2 * usualPatience;
        const auto text = readBytes(request.filePath(), mostRequestBytes);
        if (QFile::remove(request.filePath()) && fresh && text)
            Q_EMIT launched(launchIn(*text));
    }
}

} // namespace serpentine

#include "app/shell/only_window.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QThread>

namespace serpentine {
namespace {

constexpr int requestVersion = 1;
/// For a window that is just starting, quitting or busy.
constexpr std::chrono::seconds patience{10};

QString socketNameFor(const QDir& folder) {

    const QString path = folder.exists() ? folder.canonicalPath() : folder.absolutePath();
    // A socket's whole path must stay under about a hundred bytes.
    return "serpentine-" +
           QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex().left(20);
}

QByteArray requestFor(const Launch& launch) {
    const QJsonObject request{
        {"version", requestVersion},
        {"file", launch.file.isEmpty() ? QString() : QDir::current().absoluteFilePath(launch.file)},
        {"edit", launch.edit},
        {"game", launch.game},
        {"mode", launch.mode},
        {"seed", launch.seed ? QString::number(*launch.seed) : QString()}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n';
}

/// A request of another version still raises the window.
Launch launchIn(const QByteArray& line) {
    const QJsonObject request = QJsonDocument::fromJson(line).object();
    if (request["version"] != requestVersion)
        return {};
    const QString seed = request["seed"].toString();
    return {request["file"].toString(), request["edit"].toBool(), request["game"].toString(),
            request["mode"].toString(),
            seed.isEmpty() ? std::nullopt : std::optional<std::uint64_t>(seed.toULongLong())};
}

} // namespace

OnlyWindow::OnlyWindow(const QDir& dataFolder)
    : folder_(dataFolder), lock_(dataFolder.filePath("window.lock")) {
    // The system's own lock protects a living owner at any age. This only frees a lock that was
    // copied along with the folder from another computer.
    lock_.setStaleLockTime(std::chrono::seconds(2));
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&server_, &QLocalServer::newConnection, this, &OnlyWindow::receive);
}

OnlyWindow::Claim OnlyWindow::claim(const Launch& launch) {
    folder_.mkpath(".");
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        const bool locked = lock_.tryLock(0);
        if (!locked && handOver(launch, deadline))
            return Claim::HandedOver;
        // On a full or read-only disk there can be no lock, and the socket alone must do.
        if (locked || lock_.error() != QLockFile::LockFailedError) {
            QLocalServer::removeServer(socketNameFor(folder_));
            server_.listen(socketNameFor(folder_));
            return Claim::Granted;
        }
        QThread::msleep(100);
    }
    return Claim::Unanswered;
}

bool OnlyWindow::handOver(const Launch& launch, QDeadlineTimer deadline) const {
    QLocalSocket socket;
    socket.connectToServer(socketNameFor(folder_));
    const auto remaining = [&deadline] { return static_cast<int>(deadline.remainingTime()); };
    return socket.waitForConnected(remaining()) && socket.write(requestFor(launch)) > 0 &&
           socket.waitForReadyRead(remaining());
}

void OnlyWindow::receive() {
    while (QLocalSocket* socket = server_.nextPendingConnection()) {
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (!socket->canReadLine())
                return;
            const Launch launch = launchIn(socket->readLine());
            socket->write("\n");
            socket->flush();
            Q_EMIT launched(launch);
        });
    }
}

} // namespace serpentine

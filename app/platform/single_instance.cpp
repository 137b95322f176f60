#include "app/platform/single_instance.h"

#include "resources/files/file_writing.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLockFile>
#include <QThread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace serpentine {
namespace {

constexpr int requestVersion = 1;
constexpr qint64 mostRequestBytes = 4 << 20;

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

/// The socket name is the same by whatever path the folder is reached.
QString socketNameFor(const QDir& folder) {
    const QString path = folder.exists() ? folder.canonicalPath() : folder.absolutePath();
#ifdef Q_OS_WIN
    const QByteArray identity = path.toCaseFolded().toUtf8();
#else
    const QByteArray identity = QByteArray::number(geteuid()) + path.toUtf8();
#endif
    return "serpentine-" +
           QString::fromLatin1(
               QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(24));
}

/// Linux's abstract sockets have no permissions, so check the peer. Other systems do it for us.
bool isOwnUser([[maybe_unused]] const QLocalSocket& socket) {
#ifdef Q_OS_LINUX
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_PEERCRED, &peer,
                      &size) == 0 &&
           peer.uid == geteuid();
#else
    return true;
#endif
}

bool reach(QLocalSocket& socket, const QString& name) {
    socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    socket.connectToServer(name);
    return socket.waitForConnected(100);
}

bool awaitLine(QLocalSocket& socket, QDeadlineTimer deadline) {
    while (!socket.canReadLine())
        if (!socket.waitForReadyRead(static_cast<int>(deadline.remainingTime())))
            return false;
    return !socket.readLine().isEmpty();
}

/// Waits for the window's greeting before sending, so an abandoned request never runs later.
bool handOver(QLocalSocket& socket, const Launch& launch, QDeadlineTimer deadline) {
    if (!awaitLine(socket, deadline))
        return false;
#ifdef Q_OS_WIN
    // Otherwise the window that takes the request could only flash in the taskbar.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    socket.write(requestFor(launch) + '\n');
    socket.flush();
    // A window that is merely slow from here on still has the request.
    return awaitLine(socket, deadline) || socket.state() == QLocalSocket::ConnectedState;
}

} // namespace

SingleInstance::SingleInstance(const QDir& dataFolder)
    : dataFolder_(dataFolder), server_(new QLocalServer(this)) {
    connect(server_, &QLocalServer::newConnection, this, &SingleInstance::answer);
}

SingleInstance::Claim SingleInstance::claim(const Launch& launch,
                                            std::chrono::milliseconds patience) {
    makeFolder(dataFolder_.path());
    const QString name = socketNameFor(dataFolder_);
    const QDeadlineTimer deadline(patience);
    for (Claim claim = Claim::Granted;; claim = Claim::Inherited) {
        if (listen(name))
            return claim;
        QLocalSocket socket;
        if (reach(socket, name)) {
            // Another user must not be able to keep the game from starting.
            if (!isOwnUser(socket))
                return claim;
            if (handOver(socket, launch, deadline))
                return Claim::HandedOver;
        }
        if (deadline.hasExpired())
            return Claim::Unanswered;
        QThread::msleep(20);
    }
}

bool SingleInstance::listen(const QString& name) {
#ifdef Q_OS_LINUX
    // An abstract socket needs no disk, has one owner at a time, and vanishes if it is killed.
    server_->setSocketOptions(QLocalServer::AbstractNamespaceOption);
#else
    // Windows lets several listen on one name, and elsewhere a killed window leaves its socket. So
    // launches take turns to look whether anybody answers.
    QLockFile turn(QDir::temp().filePath(name + ".lock"));
    turn.tryLock(1000);
    if (QLocalSocket socket; reach(socket, name))
        return false;
    QLocalServer::removeServer(name);
    server_->setSocketOptions(QLocalServer::UserAccessOption);
#endif
    // If no socket can be created at all, let the game start anyway.
    return server_->listen(name) || server_->serverError() != QAbstractSocket::AddressInUseError;
}

void SingleInstance::answer() {
    while (QLocalSocket* socket = server_->nextPendingConnection()) {
        if (socket->state() != QLocalSocket::ConnectedState || !isOwnUser(*socket)) {
            socket->deleteLater();
            continue;
        }
        socket->setReadBufferSize(mostRequestBytes);
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            if (!socket->canReadLine())
                return;
            const Launch launch = launchIn(socket->readLine());
            socket->write("taken\n");
            socket->disconnectFromServer();
            Q_EMIT launched(launch);
        });
        socket->write("ready\n");
    }
}

} // namespace serpentine

#pragma once

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>

#include <functional>

namespace serpentine {

/// A session bus of the test's own, on which it plays the desktop.
class PrivateBus : private QDBusVirtualObject {
public:
    using Handler = std::function<void(const QDBusMessage&)>;

    /// `handler` gets every call to the services that are registered with `desktop()`.
    explicit PrivateBus(Handler handler) : handler_(std::move(handler)) {
        daemon_.start("dbus-daemon", {"--nofork", "--print-address",
                                      "--config-file=" SOURCE_DIR "/tests/support/bus.conf"});
        while (!daemon_.canReadLine())
            if (!daemon_.waitForReadyRead())
                qFatal("The bus did not start.");
        address_ = daemon_.readLine().trimmed();
        desktop().registerVirtualObject("/org/freedesktop", this, QDBusConnection::SubPath);
    }

    ~PrivateBus() override {
        QDBusConnection::disconnectFromBus("desktop");
        QDBusConnection::disconnectFromBus("game");
        daemon_.terminate();
        daemon_.waitForFinished();
    }

    QDBusConnection desktop() const { return QDBusConnection::connectToBus(address_, "desktop"); }
    QDBusConnection game() const { return QDBusConnection::connectToBus(address_, "game"); }

private:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& /*bus*/) override {
        // Qt may call this on the thread of the bus.
        QMetaObject::invokeMethod(&daemon_, [this, message] { handler_(message); });
        return true;
    }

    Handler handler_;
    QProcess daemon_;
    QString address_;
};

} // namespace serpentine

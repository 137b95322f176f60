#include "app/platform/screen_saver_freedesktop.h"

#include <QDBusObjectPath>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>

#include <xcb/xcb.h>

namespace serpentine {

namespace {

constexpr QLatin1StringView portalService{"org.freedesktop.portal.Desktop"};

QDBusMessage screenSaverCall(const QString& method) {
    constexpr QLatin1StringView name{"org.freedesktop.ScreenSaver"};
    QDBusMessage call =
        QDBusMessage::createMethodCall(name, "/org/freedesktop/ScreenSaver", name, method);
    // A screen saver that is installed but not running should stay so.
    call.setAutoStartService(false);
    return call;
}

} // namespace

std::unique_ptr<ScreenSaver> ScreenSaver::ofSystem() {
    return std::make_unique<FreedesktopScreenSaver>(QDBusConnection::sessionBus());
}

void FreedesktopScreenSaver::inhibit(const QString& reason) {
    wanted_ = true;
    if (!asking_)
        askScreenSaver(reason);
}

void FreedesktopScreenSaver::allow() {
    wanted_ = false;
    releaseUnlessWanted();
}

void FreedesktopScreenSaver::postpone() {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    // The offscreen platform has the interface too, but no connection.
    if (!x11 || !x11->connection())
        return;
    xcb_force_screen_saver(x11->connection(), XCB_SCREEN_SAVER_RESET);
    xcb_flush(x11->connection());
}

void FreedesktopScreenSaver::askScreenSaver(const QString& reason) {
    ask(screenSaverCall("Inhibit") << QGuiApplication::desktopFileName() << reason,
        [this, reason](const QDBusMessage& answer) {
            if (answer.type() == QDBusMessage::ReplyMessage)
                release_ = screenSaverCall("UnInhibit") << answer.arguments().value(0).toUInt();
            else if (wanted_)
                askPortal(reason);
        });
}

void FreedesktopScreenSaver::askPortal(const QString& reason) {
    constexpr uint idle = 8;
    ask(QDBusMessage::createMethodCall(portalService, "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Inhibit", "Inhibit")
            << QString() << idle << QVariantMap{{"reason", reason}},
        [this](const QDBusMessage& answer) {
            if (answer.signature() == u"o")
                release_ = QDBusMessage::createMethodCall(
                    portalService, answer.arguments().first().value<QDBusObjectPath>().path(),
                    "org.freedesktop.portal.Request", "Close");
        });
}

void FreedesktopScreenSaver::ask(const QDBusMessage& question,
                                 const std::function<void(const QDBusMessage&)>& read) {
    // Without a bus, a watcher would never finish.
    if (!bus_.isConnected())
        return;
    asking_ = true;
    auto* call = new QDBusPendingCallWatcher(bus_.asyncCall(question), &questions_);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, call, [this, call, read] {
        call->deleteLater();
        asking_ = false;
        read(call->reply());
        // The game may have stopped while the question was on its way.
        releaseUnlessWanted();
    });
}

void FreedesktopScreenSaver::releaseUnlessWanted() {
    if (!wanted_ && release_)
        bus_.send(*std::exchange(release_, std::nullopt));
}

} // namespace serpentine

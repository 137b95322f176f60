#include "app/platform/desktop_scheme.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QScopeGuard>

using namespace serpentine;

namespace {

/// Answers as xdg-desktop-portal does on a desktop that prefers dark.
class DarkPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        return message.member() == u"Read" &&
               message.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
               bus.send(message.createReply(
                   QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))))));
    }
};

} // namespace

class DesktopSchemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThemeFollowsThePortalUnlessOneIsChosen() {
        QProcess daemon;
        daemon.start("dbus-daemon", {"--nofork", "--print-address",
                                     "--config-file=" SOURCE_DIR "/tests/support/bus.conf"});
        QTRY_VERIFY_WITH_TIMEOUT(daemon.canReadLine(), 20'000);
        const QString address = daemon.readLine().trimmed();
        const auto stop = qScopeGuard([&daemon] {
            QDBusConnection::disconnectFromBus("portal");
            QDBusConnection::disconnectFromBus("game");
            daemon.terminate();
            daemon.waitForFinished();
        });
        const QString path = "/org/freedesktop/portal/desktop";
        DarkPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerVirtualObject(path, &portal));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        const auto set = [&](const QString& key, uint value) {
            bus.send(QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings",
                                                "SettingChanged")
                     << "org.freedesktop.appearance" << key
                     << QVariant::fromValue(QDBusVariant(value)));
        };

        TestWindow app;
        const auto kind = [&app] { return Theme::of(app.window.palette()).kind; };
        QCOMPARE(kind(), Theme::Kind::Light);
        const DesktopScheme scheme(QDBusConnection::connectToBus(address, "game"));
        connect(&scheme, &DesktopScheme::changed, &app.appearance,
                &Appearance::setDesktopPreference);
        int changes = 0;
        connect(&scheme, &DesktopScheme::changed, this, [&changes] { ++changes; });
        QTRY_COMPARE_WITH_TIMEOUT(kind(), Theme::Kind::Dark, 20'000);
        set("contrast", 1);
        set("color-scheme", 0);
        QTRY_COMPARE_WITH_TIMEOUT(kind(), Theme::Kind::Light, 20'000);
        QCOMPARE(changes, 2);

        app.profile.settings.choose(Settings::themeChoice(), "light");
        set("color-scheme", 1);
        QTRY_COMPARE_WITH_TIMEOUT(changes, 3, 20'000);
        QCoreApplication::processEvents();
        QCOMPARE(kind(), Theme::Kind::Light);
    }
};

SERPENTINE_TEST(DesktopSchemeTest)
#include "desktop_scheme_test.moc"

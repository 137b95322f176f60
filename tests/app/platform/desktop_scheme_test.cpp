#include "app/platform/desktop_scheme.h"
#include "tests/app/platform/private_bus.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QDBusMetaType>
#include <QSignalSpy>

using namespace serpentine;

namespace {

/// The program on a desktop whose portal starts with these settings.
class PortalDesktop {
public:
    explicit PortalDesktop(const QVariantMap& settings)
        : bus_([this, settings](const QDBusMessage& call) {
              if (call.member() == u"ReadAll" &&
                  call.arguments() == QVariantList{QStringList{group_}})
                  bus_.desktop().send(
                      call.createReply(QVariant::fromValue(Groups{{group_, settings}})));
          }) {
        qDBusRegisterMetaType<Groups>();
        bus_.desktop().registerService("org.freedesktop.portal.Desktop");
        scheme.emplace(bus_.game());
        QObject::connect(&*scheme, &DesktopScheme::themeChanged, &app.appearance,
                         &Appearance::setDesktopPreference);
        QObject::connect(&*scheme, &DesktopScheme::reducedMotionChanged, &app.profile.settings,
                         &Settings::setDesktopReducesMotion);
    }

    void set(const QString& key, uint value) const {
        bus_.desktop().send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                       "org.freedesktop.portal.Settings",
                                                       "SettingChanged")
                            << group_ << key << QVariant::fromValue(QDBusVariant(value)));
    }

    bool comesToShow(Theme::Kind kind) {
        return app.waitUntil([&] { return Theme::of(app.window.palette()).kind == kind; });
    }

    TestWindow app;
    std::optional<DesktopScheme> scheme;

private:
    using Groups = QMap<QString, QVariantMap>;

    QString group_ = "org.freedesktop.appearance";
    PrivateBus bus_;
};

} // namespace

class DesktopSchemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theThemeFollowsThePortalUnlessOneIsChosen() {
        using enum Theme::Kind;
        PortalDesktop desktop({{"color-scheme", 1U}, {"contrast", 1U}});
        QVERIFY(desktop.comesToShow(HighContrast));
        desktop.set("contrast", 7);
        QVERIFY(desktop.comesToShow(Dark));
        desktop.set("color-scheme", 0);
        QVERIFY(desktop.comesToShow(Light));

        desktop.app.profile.settings.choose(Settings::themeChoice(), "light");
        QSignalSpy changes(&*desktop.scheme, &DesktopScheme::themeChanged);
        desktop.set("contrast", 1);
        QVERIFY(changes.wait(20'000));
        QCOMPARE(Theme::of(QApplication::palette()).kind, Light);
        desktop.app.profile.settings.choose(Settings::themeChoice(), "system");
        QVERIFY(desktop.comesToShow(HighContrast));
    }

    void motionFollowsThePortalUnlessThePlayerHasChosen() {
        PortalDesktop desktop({{"reduced-motion", 1U}});
        Settings& settings = desktop.app.profile.settings;
        QTRY_VERIFY_WITH_TIMEOUT(settings.reducedMotion(), 20'000);
        settings.setReducedMotion(false);
        QVERIFY(!settings.reducedMotion());
        settings.restoreDefaults();
        QVERIFY(settings.reducedMotion());

        QSignalSpy changes(&settings, &Settings::changed);
        desktop.set("reduced-motion", 0);
        QTRY_VERIFY_WITH_TIMEOUT(!settings.reducedMotion(), 20'000);
        QVERIFY(!changes.isEmpty());
        settings.setReducedMotion(true);
        QVERIFY(settings.reducedMotion());
    }
};

SERPENTINE_TEST(DesktopSchemeTest)
#include "desktop_scheme_test.moc"

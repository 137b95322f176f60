#include "app/platform/screen_saver_freedesktop.h"
#include "tests/app/platform/private_bus.h"
#include "tests/support/suite.h"

#include <QDBusObjectPath>

using namespace serpentine;

class ScreenSaverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachGrantIsGivenBackEvenIfItComesLate_data() {
        QTest::addColumn<QStringList>("services");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QVariant>("grant");
        QTest::addColumn<QString>("release");
        const QString portal = "org.freedesktop.portal.Desktop";
        const QString request = "/org/freedesktop/portal/desktop/request/1_1/t";
        QTest::newRow("screen saver")
            << QStringList{"org.freedesktop.ScreenSaver", portal}
            << "/org/freedesktop/ScreenSaver org.freedesktop.ScreenSaver.Inhibit(ss) Playing"
            << QVariant(42U)
            << "/org/freedesktop/ScreenSaver org.freedesktop.ScreenSaver.UnInhibit(u) 42";
        QTest::newRow("portal")
            << QStringList{portal}
            << "/org/freedesktop/portal/desktop org.freedesktop.portal.Inhibit.Inhibit(sua{sv}) 8"
            << QVariant::fromValue(QDBusObjectPath(request))
            << request + " org.freedesktop.portal.Request.Close()";
    }

    void eachGrantIsGivenBackEvenIfItComesLate() {
        QFETCH(QStringList, services);
        QFETCH(QString, question);
        QFETCH(QVariant, grant);
        QFETCH(QString, release);
        QStringList heard;
        QDBusMessage last;
        const PrivateBus bus([&](const QDBusMessage& call) {
            QStringList words{call.path(), call.interface() + '.' + call.member() + '(' +
                                               call.signature() + ')'};
            for (const QVariant& argument : call.arguments())
                words << argument.toString();
            heard << words.join(u' ').simplified();
            last = call;
        });
        for (const QString& service : std::as_const(services))
            QVERIFY(bus.desktop().registerService(service));
        FreedesktopScreenSaver saver(bus.game());

        // The desktop is slow, and the game stops, goes on and stops before it answers.
        saver.inhibit("Playing");
        QTRY_COMPARE_WITH_TIMEOUT(heard, QStringList{question}, 20'000);
        saver.allow();
        saver.inhibit("Playing");
        saver.allow();
        bus.desktop().send(last.createReply(grant));
        QTRY_COMPARE_WITH_TIMEOUT(heard, (QStringList{question, release}), 20'000);

        heard.clear();
        saver.inhibit("Playing");
        QTRY_COMPARE_WITH_TIMEOUT(heard, QStringList{question}, 20'000);
        bus.desktop().send(last.createReply(grant));
        QTest::qWait(50);
        QCOMPARE(heard, QStringList{question});
        saver.allow();
        QTRY_COMPARE_WITH_TIMEOUT(heard, (QStringList{question, release}), 20'000);
    }
};

SERPENTINE_TEST(ScreenSaverTest)
#include "screen_saver_test.moc"

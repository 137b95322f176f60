#include "app/shell/screen_keeper.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QSignalSpy>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

/// Notes + for each inhibition, and - for its end.
class NotingScreenSaver final : public ScreenSaver {
public:
    explicit NotingScreenSaver(QString& notes) : notes_(notes) {}
    void inhibit(const QString& /*reason*/) override { notes_ += '+'; }
    void allow() override { notes_ += '-'; }

private:
    QString& notes_;
};

struct KeptWindow : TestWindow {
    QString takeNotes() { return std::exchange(notes, {}); }

    QString notes;
    ScreenKeeper keeper{screens, window.loop(), std::make_unique<NotingScreenSaver>(notes)};
};

} // namespace

class ScreenKeeperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyAGameOrAReplayThatRunsKeepsTheScreenOn() {
        KeptWindow app;
        app.skipLessons();
        app.pass(100ms);
        QCOMPARE(app.takeNotes(), "");
        app.starter().startMode("snake", "walled", 1);
        app.pass(100ms);
        QCOMPARE(app.takeNotes(), "+");
        app.screens.navigator().pause();
        QCOMPARE(app.takeNotes(), "-");
        app.screens.navigator().resume();
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&app] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.takeNotes(), "+-");

        app.screens.replay().watch(Recording(app.snake().recording()));
        app.pass(50ms);
        QCOMPARE(app.takeNotes(), "+");
        ReplayPlayer& replay = *app.screens.replay().player();
        replay.setPlaying(false);
        app.pass(50ms);
        QCOMPARE(app.takeNotes(), "-");
        replay.setPlaying(true);
        QVERIFY(app.passUntil([&replay] { return !replay.isPlaying(); }));
        QCOMPARE(app.takeNotes(), "+-");
    }

    void aBoardThatIsLeftOrLosesTheFocusLetsGo() {
        KeptWindow app;
        app.skipLessons();
        app.starter().startMode("gems", "zen", 1);
        QCOMPARE(app.takeNotes(), "+");
        auto* untilLeft = app.keeper.findChild<QTimer*>();
        QVERIFY(untilLeft->isActive());
        untilLeft->setInterval(0ms);
        QVERIFY(QSignalSpy(untilLeft, &QTimer::timeout).wait());
        QCOMPARE(app.takeNotes(), "-");
        untilLeft->setInterval(5min);
        app.playFirstMoves(1);
        QCOMPARE(app.takeNotes(), "+");

        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(app.takeNotes(), "-");
    }
};

SERPENTINE_TEST(ScreenKeeperTest)
#include "screen_keeper_test.moc"

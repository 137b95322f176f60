#include "core/session/gems/gems_session.h"
#include "core/session/snake/snake_session.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAccessible>
#include <QAction>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const Launch timedGame{.game = "gems", .mode = "timed", .seed = 7};

void stall(TestWindow& app, Microseconds time) {
    app.clock += time;
    app.window.loop().frame();
}

bool isOffered(const TestWindow& app, const char* action) {
    return app.window.findChild<QAction*>(action)->isEnabled();
}

} // namespace

class FairPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlayerWhoIsStillAtItSeesTheResult() {
        TestWindow app(timedGame);
        app.playFirstMoves(1);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Down}) {
            for (const char* button : {"again", "home"})
                QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {},
                                  app.find(button)->mapTo(&app.window, QPoint(9, 9)));
            QCOMPARE(app.screen(), Screen::GameOver);
            app.pass(800ms);
            app.press(key);
            app.pass(800ms);
            QCOMPARE(app.screen(), Screen::GameOver);
        }
        app.pass(250ms);
        app.press(Qt::Key_Return);
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void aCommandIsNotHeldBack() {
        TestWindow app({.game = "snake", .mode = "walled"});
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.steer(Direction::Up);
        QCOMPARE(app.snake().inputs().size(), 1U);
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void theSecondHalfOfADoubleClickStaysOffTheNextScreen() {
        TestWindow app(timedGame);
        app.trigger("pause");
        app.click("home");
        QWidget* play = app.find("gems/play");
        QTest::mouseDClick(play, Qt::LeftButton);
        QTest::mouseRelease(play, Qt::LeftButton);
        QCOMPARE(app.screen(), Screen::Home);
    }

    void aStallPausesAGameAgainstTheClock() {
        for (const Launch& launch : {timedGame, Launch{.game = "snake", .mode = "classic"}}) {
            TestWindow app(launch);
            launch.game == "gems" ? app.playFirstMoves(1) : app.steer(Direction::Up);
            const Session& session = app.game().session();
            const auto ticks = session.ticks();
            stall(app, 20s);
            QCOMPARE(app.screen(), Screen::Paused);
            QVERIFY(app.view().stage()->isHidden());
            QCOMPARE(session.ticks(), ticks);
        }
    }

    void clicksMadeDuringAStallAreNoMoves() {
        TestWindow app(timedGame);
        app.playFirstMoves(1);
        app.settle();
        const gems::Move move = app.gems().board().moves().front();
        app.clock += 5s;
        app.swap(move);
        app.press(Qt::Key_Space);
        QCOMPARE(app.screen(), Screen::Paused);
        QCOMPARE(app.gems().game().movesMade(), 1);
    }

    void aHiccupIsCountedAndAnUntimedGameGoesOn() {
        TestWindow app(timedGame);
        app.playFirstMoves(1);
        for (int hiccup = 0; hiccup < 10; ++hiccup)
            stall(app, 400ms);
        QCOMPARE(app.gems().timeLeft(), std::optional(56'000ms));
        app.starter().startMode("gems", "zen");
        app.playFirstMoves(1);
        stall(app, 20s);
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void aPausedBoardCannotBeSeenByOtherWays() {
        TestWindow app(timedGame);
        app.trigger("pause");
        QVERIFY(isOffered(app, "editPosition"));
        app.click("resume");
        app.playFirstMoves(1);
        app.trigger("pause");
        QVERIFY(!isOffered(app, "editPosition") && !isOffered(app, "exportReplay"));
        QCOMPARE(QAccessible::queryAccessibleInterface(&app.view())->childCount(), 0);
        app.click("resume");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(isOffered(app, "editPosition") && isOffered(app, "exportReplay"));
    }

    void aNewDailyGameIsTodays() {
        for (const char* game : {"gems", "snake"}) {
            TestWindow app({.game = game, .mode = "daily"});
            app.profile.seeds = SeedSource(1, QDate(2026, 3, 15));
            app.press(Qt::Key_R, Qt::ControlModifier);
            QCOMPARE(app.game().recording().setup.seed, 20260314U);
            app.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(app.game().recording().setup ==
                    app.catalogue.find(game)->plugin->setupFor("daily", 20260315));
        }
    }

    void theHomeScreenWakesAfterMidnightForItsCalendar() {
        const TestWindow app;
        const QTimer* timer = app.window.findChild<QTimer*>("midnight");
        QVERIFY(timer->isActive());
        QCOMPARE(QTime::currentTime().addMSecs(timer->interval()).toString("HH"), "00");
    }
};

SERPENTINE_TEST(FairPlayTest)
#include "fair_play_test.moc"

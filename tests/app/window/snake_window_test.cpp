#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>

using namespace serpentine;
using namespace std::chrono_literals;
using Phase = snake::SnakeSession::Phase;

namespace {

const Launch classic{.game = "snake", .mode = "classic", .seed = 3};
const Launch walled{.game = "snake", .mode = "walled", .seed = 3};

const snake::Snake& firstSnake(TestWindow& app) {
    return app.snake().world().snakes().front();
}

void passTicks(TestWindow& app, int count) {
    const auto until = app.snake().ticks() + count;
    QVERIFY(app.passUntil([&] { return app.snake().ticks() >= until; }));
}

} // namespace

class SnakeWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClassicGameEndsInABiteAndIsStored() {
        TestWindow app;
        app.click("snake/classic");
        app.pass(3s);
        QCOMPARE(app.snake().ticks(), 0);
        app.playSnake(5);
        for (int turn = 0; turn < 8 && !app.snake().isOver(); ++turn) {
            app.steer(turnedRight(firstSnake(app).heading));
            passTicks(app, 1);
        }
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.cardText().contains("bit itself"));
        const auto games = app.storedGames();
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0]["game"], "snake");
        QCOMPARE(games[0]["variant"], "24x16 normal");
        QCOMPARE(games[0]["score"], qint64{app.snake().score()});
        QVERIFY(app.snake().score() >= 5);
    }

    void aScoreOfNothingIsNotCongratulated() {
        TestWindow app(walled);
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.storedGames().value(0)["score"], 0);
        QVERIFY(app.cardText().contains("Game over"));
        QVERIFY(!app.cardText().contains("record"));
    }

    void twoQuickTurnsAreBothTaken() {
        TestWindow app(classic);
        app.steer(Direction::Right);
        passTicks(app, 4);
        const Cell head = firstSnake(app).head();
        app.steer(Direction::Up);
        app.steer(Direction::Left);
        passTicks(app, 2);
        QVERIFY(firstSnake(app).alive);
        QVERIFY(firstSnake(app).head() == head + Cell(-1, -1));
    }

    void wasdSteersByPositionOnAnyLayout() {
#ifndef Q_OS_LINUX
        QSKIP("The scan code is that of X11 and Wayland.");
#endif
        TestWindow app(classic);
        // What a French keyboard sends from the place of W.
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Z, {}, 25, 0, 0);
        QCoreApplication::sendEvent(&app.view(), &press);
        passTicks(app, 1);
        QCOMPARE(firstSnake(app).heading, Direction::Up);
    }

    void theSnakeGlidesBetweenTicks() {
        TestWindow app(classic);
        app.steer(Direction::Right);
        passTicks(app, 3);
        const QImage early = app.view().grab().toImage();
        app.pass(48ms);
        QCOMPARE(app.snake().ticks(), 3);
        QVERIFY(app.view().grab().toImage() != early);
    }

    void aDialogPausesAndResumingCountsDown() {
        TestWindow app(classic);
        app.steer(Direction::Right);
        passTicks(app, 2);
        app.window.showSettings();
        QCOMPARE(app.screen(), Screen::Paused);
        app.pass(5s);
        app.find<QDialog>()->reject();
        app.click("resume");
        app.pass(1500ms);
        QCOMPARE(app.snake().ticks(), 2);
        app.pass(1s);
        QVERIFY(app.snake().ticks() > 2);
    }

    void losingTheFocusOrMinimisingPauses() {
        TestWindow app(classic);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(app.screen(), Screen::Paused);
        app.click("resume");
        app.window.showMinimized();
        QTRY_COMPARE(app.screen(), Screen::Paused);
    }

    void theCampaignOpensArenaByArena() {
        TestWindow app({.game = "snake", .mode = "campaign"});
        auto* arenas = app.find<QListWidget>();
        QTest::mouseClick(arenas->viewport(), Qt::LeftButton, {},
                          arenas->visualItemRect(arenas->item(1)).center());
        QCoreApplication::processEvents();
        QCOMPARE(app.screen(), Screen::Picker);
        app.press(Qt::Key_Return);
        app.playSnake(1000);
        QCOMPARE(app.snake().outcome(), Outcome::Won);
        app.click("boards");
        QVERIFY(app.find<QListWidget>()->item(1)->flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(!app.find<QListWidget>()->item(2)->flags().testFlag(Qt::ItemIsEnabled));
    }

    void versusShowsTheKeysAndGivesEachPersonASnake() {
        TestWindow app({.game = "snake", .mode = "versus"});
        app.find<QComboBox>("snake/bots")->setCurrentIndex(5);
        app.find<QComboBox>("snake/people")->setCurrentIndex(1);
        app.press(Qt::Key_Return);
        QCOMPARE(app.snake().lineup().snakes(), 6);
        QVERIFY(app.view().accessibleDescription().contains("Player 2:  W A S D"));
        app.steer(Direction::Up);
        passTicks(app, 1);
        const auto& snakes = app.snake().world().snakes();
        QCOMPARE(snakes[0].heading, Direction::Up);
        const Direction first = snakes[0].heading;
        const bool level =
            snakes[1].heading == Direction::Left || snakes[1].heading == Direction::Right;
        app.press(level ? Qt::Key_W : Qt::Key_A);
        passTicks(app, 1);
        QCOMPARE(snakes[0].heading, first);
        QCOMPARE(snakes[1].heading, level ? Direction::Up : Direction::Left);
        QVERIFY(app.passUntil(
            [&] { return app.snake().round() == 2 && app.snake().phase() == Phase::Running; }));
    }

    void theAutopilotFillsTheBoardAndIsNeverStored() {
        TestWindow app({.game = "snake", .mode = "watch"});
        app.press(Qt::Key_Return);
        for (int doubling = 0; doubling < 8; ++doubling)
            app.press(Qt::Key_Plus);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(firstSnake(app).length(), app.snake().arena().tiles.size().area());
        QVERIFY(app.storedGames().isEmpty());
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }
};

SERPENTINE_TEST(SnakeWindowTest)
#include "snake_window_test.moc"

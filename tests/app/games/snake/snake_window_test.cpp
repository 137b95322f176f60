#include "app/games/snake/arena_item.h"
#include "app/screens/map/map_page.h"
#include "app/screens/map/map_stop.h"
#include "resources/speech/announce.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QListView>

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
        app.chooseMode("snake/classic");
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
        QCOMPARE(games[0]["variant"], "24x16 slow");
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
#ifdef Q_OS_MACOS
        QSKIP("Qt reports no scan codes there.");
#endif
        const quint32 placeOfW = QSysInfo::productType() == "windows" ? 17 : 25;
        TestWindow app(classic);
        // What a French keyboard sends from the place of W.
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Z, {}, placeOfW, 0, 0);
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
        app.trigger("settings");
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
        const auto isLocked = [&app](int stop) {
            return app.find<MapPage>()->findChildren<MapStop*>().at(stop)->entry().locked;
        };
        QVERIFY(isLocked(1) && !isLocked(24) && isLocked(25));
        app.press(Qt::Key_Return);
        app.playSnake(1000);
        QCOMPARE(app.snake().outcome(), Outcome::Won);
        app.click("boards");
        QVERIFY(!isLocked(1) && isLocked(2));
    }

    void aMixIsChosenPlayedRankedAndRemembered() {
        TestWindow app;
        app.chooseMode("snake/variants");
        app.click("peaceful");
        app.click("twin");
        app.click("walled");
        QCOMPARE(app.snake().arena().variants.text(), "twin, peaceful");
        QVERIFY(app.panelText().contains("swaps your head and tail"));
        app.steer(Direction::Up);
        passTicks(app, 30);
        app.click("finish");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QCOMPARE(app.storedGames().value(0)["variant"],
                 "rules=2 size=24x16 speed=slow variants=twin+peaceful");
        app.click("choose");
        QVERIFY(app.find<QAbstractButton>("twin")->isChecked());
        app.click("surprise");
        app.click("classic");
        QVERIFY(!app.snake().arena().variants.has(snake::Variant::Peaceful));
        QVERIFY(app.snake().arena().variants.list().size() >= 2);
    }

    void fogHidesWhatIsFarFromTheHead() {
        const auto pictureWith = [](const QByteArray& variants, char farCorner) {
            TestWindow app;
            QByteArray rows = ">*" + QByteArray(18, '.') + '\n';
            for (int row = 0; row < 10; ++row)
                rows += QByteArray(19, '.') + (row == 9 ? farCorner : '.') + '\n';
            app.screens.opener().openFile(app.writeFile(
                "a.arena",
                "serpentine: arena 2\nedges: solid\nvariants: " + variants + "\nboard:\n" + rows));
            app.pass(50ms);
            return app.view().grab().toImage();
        };
        QVERIFY(pictureWith("none", '#') != pictureWith("none", '.'));
        QCOMPARE(pictureWith("fog", '#'), pictureWith("fog", '.'));
    }

    void thePromptLeavesTheBoardInSight() {
        TestWindow app(walled);
        app.pass(50ms);
        QVERIFY(announcementsIn(app.window).join(u' ').contains("Tap, swipe or steer to start"));
        const auto items = app.view().stage()->items();
        const auto* arena = dynamic_cast<ArenaItem*>(items.last());
        QVERIFY(arena);
        for (const QGraphicsItem* item : items)
            if (item->isVisible() && item->type() == QGraphicsPixmapItem::Type)
                QVERIFY(!item->sceneBoundingRect().intersects(arena->bounds()));
    }

    void anOwnArenaIsPlayedInVersusToATableOfAllSnakes() {
        TestWindow app;
        QVERIFY(QDir().mkpath(app.profile.boardsFolder()));
        snake::Arena arena = snake::openArena({16, 12}, snake::Edges::Solid);
        arena.title = "Mine";
        QVERIFY(saveBoard(arena, app.profile.boardsFolder() + "/mine.arena"));
        app.chooseMode("snake/versus");
        app.find<QComboBox>("snake/rounds")->setCurrentIndex(0);
        QCOMPARE(app.find<QListView>()->model()->rowCount(), 13);
        app.find<QListView>()->setCurrentIndex(app.find<QListView>()->model()->index(12, 0));
        app.press(Qt::Key_Return);
        QCOMPARE(app.snake().boardTitle(), "Mine");
        QVERIFY(!app.find("skip")->isEnabled());
        app.steer(Direction::Up);
        QVERIFY(app.passUntil([&] { return app.snake().isLeftToBots(); }));
        QVERIFY(app.panelText().contains("Player 0 · 0 out"));
        app.click("faster");
        QCOMPARE(app.view().stage()->context().driver->pace(), 4);
        app.click("skip");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.cardText().contains("Player, Rounds 0, Points"));
        QVERIFY(app.cardText().contains("Bot 3, Rounds"));
    }

    void versusShowsTheKeysAndGivesEachPersonASnake() {
        TestWindow app({.game = "snake", .mode = "versus"});
        app.find<QComboBox>("snake/bots")->setCurrentIndex(5);
        app.find<QComboBox>("snake/people")->setCurrentIndex(1);
        app.press(Qt::Key_Return);
        QCOMPARE(app.snake().lineup().snakes(), 6);
        QVERIFY(announcementsIn(app.window).join(u' ').contains("Player 2:  W A S D"));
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

    void thePanelCallsARoundAfterTheLastADecider() {
        snake::Arena arena = snake::openArena({9, 5}, snake::Edges::Solid);
        arena.starts = {{{0, 0}, Direction::Right}, {{8, 0}, Direction::Left}};
        TestWindow app;
        app.starter().start(snake::matchOn(arena, {.people = 2, .bots = 0, .rounds = 1}, 1));
        QVERIFY(app.panelText().contains("Round 1"));
        app.press(Qt::Key_Space);
        QVERIFY(app.passUntil([&] { return app.snake().round() == 2; }));
        QVERIFY(app.panelText().contains("Best of 1 Tie-break"));
    }

    void theAutopilotFillsTheBoardAndIsNeverStored() {
        TestWindow app({.game = "snake", .mode = "watch"});
        app.press(Qt::Key_Return);
        QCOMPARE(app.catalogue.headingOf(app.snake()).subtitle, "10×8");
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

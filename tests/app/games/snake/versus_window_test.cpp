#include "app/games/snake/arena_item.h"
#include "app/games/snake/versus/versus_arenas.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "resources/speech/announce.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QDir>
#include <QListView>
#include <QTabBar>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const ArenaItem& arenaItemOf(const Stage& stage) {
    return dynamic_cast<const ArenaItem&>(*stage.items().last());
}

} // namespace

class VersusWindowTest : public QObject {
    Q_OBJECT

    using Phase = snake::SnakeSession::Phase;

private Q_SLOTS:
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
        const auto untilTheCrash =
            std::chrono::round<std::chrono::milliseconds>(app.snake().duration());
        QVERIFY(app.panelText().contains("Player, 0 points out"));
        app.click("faster");
        QCOMPARE(app.view().stage()->context().driver->pace(), 4);
        app.click("skip");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.cardText().contains("Player, Rounds 0, Points"));
        QVERIFY(app.cardText().contains("Ivy, Rounds"));
        const QVariantMap stored = app.storedGames().first();
        QCOMPARE(stored["duration_ms"].toLongLong(), untilTheCrash.count());
        QCOMPARE(stored["outcome"].toInt(), static_cast<int>(GameOutcome::Lost));
    }

    void versusShowsTheKeysAndGivesEachPersonASnake() {
        TestWindow app({.game = "snake", .mode = "versus"});
        app.find<QComboBox>("snake/bots")->setCurrentIndex(5);
        app.find<QComboBox>("snake/people")->setCurrentIndex(1);
        app.press(Qt::Key_Return);
        QCOMPARE(app.snake().lineup().snakes(), 6);
        QVERIFY(announcementsIn(app.window).join(u' ').contains("Player 2: W A S D"));
        app.steer(Direction::Up);
        app.passTicks(1);
        const auto& snakes = app.snake().world().snakes();
        QCOMPARE(snakes[0].heading, Direction::Up);
        const Direction first = snakes[0].heading;
        const bool level =
            snakes[1].heading == Direction::Left || snakes[1].heading == Direction::Right;
        app.press(level ? Qt::Key_W : Qt::Key_A);
        app.passTicks(1);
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
        QVERIFY(app.panelText().contains("Tie-break"));
    }

    void eachArenaComesInASizeForItsSnakes_data() {
        QTest::addColumn<int>("snakes");
        QTest::addColumn<int>("leastCell");
        QTest::newRow("two") << 2 << 36;
        QTest::newRow("four") << 4 << 28;
        QTest::newRow("six") << 6 << 22;
    }

    void eachArenaComesInASizeForItsSnakes() {
        QFETCH(int, snakes);
        QFETCH(int, leastCell);
        TestWindow app({.game = "snake", .mode = "versus"});
        app.find<QComboBox>("snake/bots")->setCurrentIndex(snakes - 1);
        app.window.resize(1280, 800);
        for (const auto& [id, board] : openShippedBoards("versus")) {
            app.starter().start(*app.snakePlugin.setupFor("versus", board, 1));
            const snake::Arena& arena = app.snake().arena();
            QCOMPARE(arena.title, std::get<snake::Arena>(board).title);
            QCOMPARE(std::ssize(arena.starts), snakes);
            QVERIFY2(findProblems(arena).empty() && fairnessOf(arena).isFair(), qPrintable(id));
            app.pass(16ms);
            QVERIFY2(arenaItemOf(*app.view().stage()).cellSize() >= leastCell,
                     qPrintable(id + ' ' +
                                QString::number(arenaItemOf(*app.view().stage()).cellSize())));
            snake::World unsteered = app.snake().world();
            while (unsteered.ticks() < 10)
                unsteered.tick();
            QVERIFY2(unsteered.survivors() == snakes, qPrintable(id));
        }
    }

    void eachPlayerKeepsTheirSkinInTheMatchAndItsReplay() {
        TestWindow app;
        const auto wear = [&app](const char* skin) {
            app.screens.navigator().go(route::Rewards{});
            app.find<QTabBar>()->setCurrentIndex(4);
            app.click(QString("looks/snake/") + skin);
        };
        const auto skinsOn = [](const Stage& stage) {
            QList<SnakeSkin> skins;
            for (const SnakeMarkers::Marker& marker : arenaItemOf(stage).markers())
                skins << std::get<SnakeSkin>(marker.look.skin);
            return skins;
        };
        wear("cow");
        app.profile.roster.add("Rui");
        app.profile.roster.choose("Rui");
        wear("ocean");
        app.starter().startMode("snake", "versus");
        app.find<QComboBox>("snake/people")->setCurrentIndex(1);
        app.find<QComboBox>("snake/bots")->setCurrentIndex(0);
        QTest::keyClick(app.find("snake/seat2"), Qt::Key_Down);
        app.find<QListView>()->setFocus();
        app.press(Qt::Key_Right); // An arena with walls to run into.
        app.press(Qt::Key_Return);
        app.pass(16ms);
        const QList worn{SnakeSkin::Ocean, SnakeSkin::Cow};
        QCOMPARE(skinsOn(*app.view().stage()), worn);

        app.press(Qt::Key_Space);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.click("watch");
        app.pass(16ms);
        QCOMPARE(skinsOn(app.screens.replay().player()->stage()), worn);
    }

    void aPlayersCopyOfAnArenaKeepsItsSize() {
        auto copy = std::get<snake::Arena>(openShippedBoards("versus").first().board);
        copy.title = "Mine";
        QVERIFY(versusArenaFor(2, copy) == copy);
    }

    void aRoundsEndSaysWhoGotWhom() {
        snake::Arena arena = snake::openArena({12, 9}, snake::Edges::Solid);
        arena.startLength = 6;
        arena.starts = {{{4, 0}, Direction::Down}, {{1, 2}, Direction::Right}};
        TestWindow app;
        app.starter().start(snake::matchOn(arena, {.people = 2, .bots = 0, .rounds = 3}, 1));
        app.press(Qt::Key_Space);
        QVERIFY(app.passUntil([&] { return app.snake().phase() == Phase::RoundOver; }));
        app.pass(50ms);
        const QString banner = "Player wins the round\nPlayer got Player 2!";
        QVERIFY(announcementsIn(app.window).join(u' ').contains(banner));
        QVERIFY(!app.panelText().contains("Player got Player 2!"));
        QVERIFY(app.panelText().contains("Player, 0 points, 1 round won"));
    }

    void aRoundThatGoesToPointsSaysSo() {
        TestWindow app;
        app.starter().start(snake::matchOn(snake::openArena({24, 16}, snake::Edges::Solid),
                                           {.bots = 1, .rounds = 3}, 1, snake::Contest::Timed));
        app.press(Qt::Key_Space);
        QVERIFY(app.passUntil([&] { return app.snake().phase() == Phase::RoundOver; }));
        app.pass(50ms);
        QVERIFY(
            announcementsIn(app.window).join(u' ').contains("Munch wins the round\nTime is up"));
    }

    void aPersonsSnakeIsMarkedAsEachRoundStarts() {
        snake::Arena arena = snake::openArena({30, 20}, snake::Edges::Solid);
        arena.starts = {{{20, 5}, Direction::Right}, {{5, 15}, Direction::Right}};
        arena.firstRival = snake::Rival::Fang;
        TestWindow app;
        app.starter().start(snake::matchOn(arena, {.bots = 1, .rounds = 3}, 1));
        const auto marked = [&app] {
            app.pass(16ms);
            QStringList names;
            for (const SnakeMarkers::Marker& marker : arenaItemOf(*app.view().stage()).markers())
                names << marker.name;
            return names.join(u' ');
        };
        QCOMPARE(marked(), "You Fang");
        app.press(Qt::Key_Space);
        app.passTicks(1);
        QCOMPARE(marked(), "You");
        app.passTicks(4);
        QCOMPARE(marked(), "");
        QVERIFY(app.passUntil([&] { return app.snake().round() == 2; }));
        QCOMPARE(marked(), "You Fang");
    }
};

SERPENTINE_TEST(VersusWindowTest)
#include "versus_window_test.moc"

#include "app/games/gems/gem_input.h"
#include "core/gems/search/solver.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QListView>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const Launch timed{.game = "gems", .mode = "timed", .seed = 7};
const Launch zen{.game = "gems", .mode = "zen", .seed = 7};

constexpr auto smallBoard = R"(serpentine: gems 1
refill: no
goal: clear
board:
. . . . .
. . . . .
g g p g .
r r b r b
y p y p w
)";

gems::Move bestMove(TestWindow& app) {
    return gems::bestMove(app.gems().game()).value();
}

QImage boardImage(TestWindow& app) {
    return app.view().grab().toImage();
}

} // namespace

class GemsWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTimedGameIsStoredOnceAndSurvivesARestart() {
        QTemporaryDir folder;
        qint64 score = 0;
        {
            TestWindow app({}, folder.path());
            app.profile.roster.add("Zoë'); --");
            app.chooseMode("gems/timed");
            app.pass(5s);
            QCOMPARE(app.gems().timeLeft(), std::optional(60000ms));
            app.playGemsToTheEnd();
            QCOMPARE(app.screen(), Screen::GameOver);
            QVERIFY2(!app.cardText().contains("record"), "There was nothing to beat.");
            score = app.gems().score();
            app.trigger("scores");
            app.click("back");
            app.click("home");
        }
        const TestWindow app({}, folder.path());
        const auto games = app.storedGames();
        QCOMPARE(games.size(), 1);
        QVERIFY(score > 0);
        QCOMPARE(games[0]["score"], score);
        QCOMPARE(games[0]["mode"], "timed");
        QCOMPARE(games[0]["player"], "Zoë'); --");
        QCOMPARE(games[0]["duration_ms"], 60000);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void aMoveAtTheLastMomentCountsInFull() {
        TestWindow app(timed);
        app.swap(bestMove(app));
        QVERIFY(app.passUntil([&] { return app.gems().timeLeft() <= 100ms; }));
        const auto before = app.gems().score();
        app.swap(bestMove(app));
        QVERIFY(app.passUntil([&] { return app.gems().isOver(); }));
        QVERIFY(app.storedGames().isEmpty());
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.gems().score() > before);
        QCOMPARE(app.storedGames().value(0)["score"], qint64{app.gems().score()});
    }

    void aDistantSecondClickMovesTheSelection() {
        TestWindow app(timed);
        const gems::Move move = bestMove(app);
        app.clickCell({(move.from.x + 4) % 8, move.from.y});
        app.swap(move);
        QCOMPARE(app.gems().game().movesMade(), 1);
    }

    void draggingSwaps() {
        TestWindow app(timed);
        const gems::Move move = bestMove(app);
        QWidget* board = app.view().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, app.pointOf(move.from));
        QTest::mouseMove(board, app.pointOf(move.to));
        QTest::mouseRelease(board, Qt::LeftButton, {}, app.pointOf(move.to));
        QCOMPARE(app.gems().inputs().at(0).action, gems::moveName(move));
    }

    void theKeyboardAloneStartsAndSwaps() {
        TestWindow app;
        // More, the fourth mode, and its Play.
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Return, Qt::Key_Right, Qt::Key_Down,
                                  Qt::Key_Return, Qt::Key_Return}) {
            app.press(key);
            QCoreApplication::processEvents();
        }
        QCOMPARE(app.gems().mode(), gems::Mode::Classic);
        const gems::Move move = bestMove(app);
        for (int step = 0; step < 16; ++step)
            app.press(step < 8 ? Qt::Key_Left : Qt::Key_Up);
        for (int step = 0; step < move.from.x + move.from.y; ++step)
            app.press(step < move.from.x ? Qt::Key_Right : Qt::Key_Down);
        app.press(Qt::Key_Space);
        app.press(move.to.x > move.from.x ? Qt::Key_Right : Qt::Key_Down);
        QCOMPARE(app.gems().game().movesMade(), 1);
    }

    void intentsPlayWithoutAnyKey() {
        using enum Intent::Type;
        TestWindow app({.game = "gems", .mode = "zen"});
        const gems::Move move = bestMove(app);
        Stage& stage = *app.view().stage();
        const auto go = [&](Direction direction, int steps) {
            for (; steps > 0; --steps)
                stage.handle({.type = Move, .direction = direction});
        };
        const Direction way = move.to.x > move.from.x ? Direction::Right : Direction::Down;
        go(Direction::Left, 8);
        go(Direction::Up, 8);
        go(Direction::Right, move.from.x);
        go(Direction::Down, move.from.y);
        stage.handle({Confirm});
        stage.handle({Back});
        go(way, 1);
        QCOMPARE(app.gems().game().movesMade(), 0);
        stage.handle({Confirm});
        go(opposite(way), 1);
        QCOMPARE(app.gems().game().movesMade(), 1);
        app.settle();
        stage.handle({Undo});
        stage.handle({Hint});
        QCOMPARE(app.gems().game().movesMade(), 0);
        QCOMPARE(app.gems().figures().at("hints"), 1);
    }

    void aSwapWithoutALineSlidesBack() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile("two.gems", smallBoard));
        app.settle();
        const QImage before = boardImage(app);
        app.swap({{0, 4}, {1, 4}});
        app.pass(16ms);
        QVERIFY2(boardImage(app) != before, "the next frame shows the swap");
        app.settle();
        QCOMPARE(boardImage(app), before);
        QVERIFY(app.gems().inputs().empty());
    }

    void aSwapDuringACascadeFollowsItsGems() {
        TestWindow app;
        app.screens.opener().openFile(app.writeFile("two.gems", smallBoard));
        app.settle();
        app.swap({{2, 3}, {3, 3}});
        app.pass(32ms);
        // The purple gem is still shown in c3, but will fall away from the green beside it.
        app.swap({{2, 2}, {3, 2}});
        QCOMPARE(app.gems().game().movesMade(), 1);

        app.screens.opener().openFile(
            app.writeFile("far.gems", "serpentine: gems 1\nrules: none\nrefill: no\nboard:\n"
                                      ". . . .\ng g p g\nr r b r\ny p r w\n"));
        app.settle();
        app.swap({{2, 2}, {2, 3}});
        app.pass(32ms);
        app.swap({{2, 1}, {3, 1}});
        QCOMPARE(app.gems().inputs().size(), 2U);
        QCOMPARE(app.gems().inputs().back().action, "c3-d3");
    }

    void aDragDuringACascadeNeverTakesAnotherPartner() {
        // Column a is about to fall by one, which parts its gems from their neighbours.
        GemInput input({4, 4}, [](Cell cell) { return cell.x == 0 ? cell + Cell{0, 1} : cell; });
        input.press({0, 1});
        QVERIFY(!input.drag({1, 0}));
        input.press({0, 1});
        QVERIFY(input.drag({0, -1}) == gems::Move({0, 2}, {0, 1}));
    }

    void gemsThatAreBeingRemovedCannotBeSwappedAgain() {
        TestWindow app(timed);
        app.settle();
        const gems::Move move = bestMove(app);
        app.swap(move);
        app.pass(32ms);
        app.swap(move);
        QCOMPARE(app.gems().game().movesMade(), 1);
    }

    void thePictureEndsEqualToTheBoardHoweverFastThePlayer() {
        TestWindow app(zen);
        for (int move = 0; move < 60; ++move) {
            app.gems().input(gems::moveName(bestMove(app)));
            app.pass(move % 7 * 40ms);
        }
        app.settle();
        app.pass(9s); // The petals have fallen.
        const QImage animated = boardImage(app);
        app.view().stage()->handle({Intent::Type::Undo});
        app.view().stage()->handle({Intent::Type::Redo});
        app.pass(9s);
        QCOMPARE(app.gems().figures().at("undos"), 1);
        QCOMPARE(boardImage(app), animated);
    }

    void pausingStopsTheClockAndHidesTheBoard() {
        TestWindow app(timed);
        app.swap(bestMove(app));
        app.pass(3s);
        app.press(Qt::Key_P);
        QCOMPARE(app.screen(), Screen::Paused);
        const auto left = app.gems().timeLeft();
        app.pass(10s);
        QImage blank = boardImage(app);
        QPainter painter(&blank);
        app.find<Backdrop>()->surroundingsOf(app.view()).paintBehind(painter, blank.rect());
        QCOMPARE(boardImage(app), blank);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.screen(), Screen::Playing);
        QCOMPARE(app.gems().timeLeft(), left);
    }

    void theTimerStopsWhenNothingMoves() {
        TestWindow app(zen);
        app.settle();
        app.swap(bestMove(app));
        QVERIFY(app.window.loop().isRunning());
        QVERIFY(app.passUntil([&] { return !app.window.loop().isRunning(); }));
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void aShortestSolutionEarnsThreeStarsAndLeadsOn() {
        TestWindow app;
        app.chooseMode("gems/puzzle");
        app.press(Qt::Key_Return);
        for (const gems::Move move : gems::solve(app.gems().design()).moves) {
            app.settle();
            app.swap(move);
        }
        app.settle();
        QCOMPARE(app.screen(), Screen::GameOver);
        const std::string first = app.gems().design().title;
        QCOMPARE(app.profile.roster.stars("puzzles/first-light"), 3);
        app.click("next");
        QVERIFY(app.gems().design().title != first);
        app.press(Qt::Key_P);
        app.click("boards");
        QCOMPARE(app.find<QListView>()->currentIndex().row(), 1);
    }

    void aLostPuzzleOffersTheWayBack() {
        TestWindow app;
        app.skipLessons();
        app.screens.opener().openFile(SOURCE_DIR "/tests/data/gems/bpz/14.bpz");
        const auto moves = gems::firstMoves(app.gems().game());
        const auto losing =
            std::ranges::find(moves, gems::Verdict::Impossible, &gems::FirstMove::verdict);
        QVERIFY(losing != moves.end());
        app.settle();
        app.swap(losing->move);
        app.takeHelp("hint");
        QVERIFY(
            app.waitUntil([&] { return app.panelText().contains("It still could 1 move ago"); }));
        app.press(Qt::Key_H);
        QCOMPARE(app.gems().game().movesMade(), 0);
        app.press(Qt::Key_H);
        QVERIFY(app.waitUntil([&] { return app.lastAnnouncement().startsWith("Swap"); }));
    }

    void aGeneratedPuzzleHasTheChosenLength() {
        TestWindow app({.game = "gems", .mode = "puzzle"});
        app.click("newPuzzle");
        QTRY_COMPARE_WITH_TIMEOUT(app.screen(), Screen::Playing, 60'000);
        QCOMPARE(gems::solve(app.gems().design()).moves.size(), 4U);
    }

    void theDailyGameIsTheSameEachTimeAndHasAPar() {
        TestWindow app({.game = "gems", .mode = "daily"});
        const Setup first = app.gems().setup();
        QVERIFY(app.panelText().contains("Score to beat"));
        app.playGemsToTheEnd();
        QCOMPARE(app.gems().game().movesMade(), 30);
        app.click("again");
        QVERIFY(app.gems().setup() == first);
    }
};

SERPENTINE_TEST(GemsWindowTest)
#include "gems_window_test.moc"

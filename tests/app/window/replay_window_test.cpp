#include "resources/files/replay_file.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QMenu>
#include <QPushButton>
#include <QSlider>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const Launch zenGame{.game = "gems", .mode = "zen", .seed = 7};

void playFirstMoves(TestWindow& app, int count) {
    for (int move = 0; move < count; ++move) {
        app.settle();
        app.swap(app.gems().board().moves().front());
    }
}

const Session& watched(TestWindow& app) {
    return app.window.replay().player()->playback().session();
}

} // namespace

class ReplayWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quittingKeepsBothGamesExactly() {
        QTemporaryDir folder;
        Recording gems;
        Recording snake;
        {
            TestWindow app(zenGame, folder.path());
            playFirstMoves(app, 3);
            app.trigger("home");
            gems = *openReplay(app.profile.unfinished.pathOf(app.profile.unfinished.list().at(0)));
            QCOMPARE(gems.inputs.size(), 3U);
            app.click("snake/classic");
            app.playSnake(2);
            QVERIFY(app.window.close());
            snake = app.window.play().recording();
        }
        TestWindow app({}, folder.path());
        app.click("snake/continue");
        QCOMPARE(app.screen(), Screen::Paused);
        QVERIFY(app.window.play().recording() == snake);
        app.click("menu");
        app.click("gems/continue");
        QVERIFY(app.window.play().recording() == gems);
        QVERIFY(app.storedGames().isEmpty());
    }

    void aGameIsSavedWhileItIsPlayed() {
        TestWindow app(zenGame);
        playFirstMoves(app, 1);
        QTRY_COMPARE(app.profile.unfinished.list().size(), 1);
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void aLongGameIsNotReplacedUnasked() {
        TestWindow app(zenGame);
        playFirstMoves(app, 20);
        const auto score = app.gems().score();
        app.trigger("home");
        app.click("gems/classic");
        playFirstMoves(app, 1);
        app.trigger("home");

        QCOMPARE(app.find<QPushButton>("gems/continue")->menu()->actions().size(), 2);
        app.answerNextWith(QMessageBox::AcceptRole);
        app.click("gems/zen");
        QVERIFY(app.lastQuestion.contains("unfinished game"));
        QCOMPARE(app.gems().score(), score);

        app.answerNextWith(QMessageBox::DestructiveRole);
        app.click("again");
        QCOMPARE(app.gems().score(), 0);
        QCOMPARE(app.profile.unfinished.list().size(), 1);
        QCOMPARE(app.profile.unfinished.list().at(0).mode, "classic");
    }

    void quittingDuringTheLastCascadeStoresTheGame() {
        QTemporaryDir folder;
        {
            TestWindow app({.game = "gems", .mode = "daily"}, folder.path());
            playFirstMoves(app, 30);
            QCOMPARE(app.screen(), Screen::Playing);
        }
        const TestWindow app({}, folder.path());
        QCOMPARE(app.storedGames().size(), 1);
        QVERIFY(!app.find("gems/continue"));
    }

    void anUnfinishedGameFromVersionOneContinues() {
        QTemporaryDir folder;
        const QString name =
            "/unfinished/gems.zen.0f8fad5b-d9cb-469f-a165-70867728950e.ranked.replay";
        QVERIFY(QDir(folder.path()).mkdir("unfinished"));
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/profile-1" + name, folder.path() + name));
        TestWindow app({}, folder.path());
        app.click("gems/continue");
        QCOMPARE(app.gems().game().movesMade(), 3);
    }

    void aDamagedUnfinishedGameIsKeptAside() {
        TestWindow app;
        QVERIFY(app.profile.folder.mkpath("unfinished"));
        const QString path = app.profile.unfinished.pathOf({"gems", "zen"});
        app.writeFile(app.profile.folder.relativeFilePath(path), "rubbish");
        app.trigger("home");
        app.answerNextWith(QMessageBox::AcceptRole);
        app.click("gems/continue");
        QVERIFY(app.lastQuestion.contains("cannot be continued"));
        QVERIFY(QFile::exists(path + ".unreadable"));
        QVERIFY(!app.find("gems/continue"));
    }

    void watchingStepsSeeksAndStoresNothing() {
        TestWindow app(zenGame);
        playFirstMoves(app, 5);
        app.settle();
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.settle();
        app.click("watch");
        app.click("stepForward");
        app.click("stepForward");
        QCOMPARE(watched(app).inputs().size(), 2U);
        app.click("stepBack");
        QCOMPARE(watched(app).inputs().size(), 1U);
        app.pass(16ms);
        app.find<QSlider>()->setValue(0);
        QCOMPARE(watched(app).score(), 0);
        app.click("play");
        QVERIFY(app.passUntil([&] { return watched(app).isOver(); }));
        QCOMPARE(watched(app).score(), app.gems().score());
        app.click("back");
        QCOMPARE(app.screen(), Screen::GameOver);
        QCOMPARE(app.storedGames().size(), 1);
    }

    void aGameTakenOverIsNotRanked() {
        TestWindow app({.game = "snake", .mode = "walled", .seed = 3});
        app.playSnake(2);
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.click("watch");
        app.find<QSlider>()->setValue(10);
        const auto ticks = watched(app).ticks() - 1;
        app.click("stepBack");
        app.click("takeOver");
        QCOMPARE(app.snake().ticks(), ticks);
        app.click("resume");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        QVERIFY(app.cardText().contains("not ranked"));
        QCOMPARE(app.storedGames().size(), 1);
    }

    void theReviewShowsABetterMove() {
        TestWindow app({.game = "gems", .mode = "daily", .seed = 5});
        playFirstMoves(app, 30);
        app.settle();
        app.click("watch");
        QVERIFY(app.waitUntil([&] { return app.find("review") != nullptr; }));
        app.click("review");
        app.pass(16ms);
        const Remark* remark = app.window.replay().player()->currentRemark();
        QVERIFY(remark);
        QVERIFY(app.panelText().contains("The marked move"));
        const auto& board = dynamic_cast<const gems::GemsSession&>(watched(app)).board();
        QVERIFY(board.isLegal(gems::parseMove(remark->betterAction).value()));
    }

    void anAlteredReplayFileSaysSo() {
        TestWindow app(zenGame);
        playFirstMoves(app, 2);
        Recording recording = app.window.play().recording();
        recording.score += 10;
        QVERIFY(!saveReplay(recording, app.scratch.filePath("game.replay")));
        app.window.openFile(app.scratch.filePath("game.replay"));
        QCOMPARE(app.screen(), Screen::Replay);
        QVERIFY(app.passUntil([&] { return app.panelText().contains("altered"); }));
    }
};

SERPENTINE_TEST(ReplayWindowTest)
#include "replay_window_test.moc"

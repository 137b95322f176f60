#include "app/data/files/backup_folder.h"
#include "resources/files/replay_file.h"
#include "resources/jobs/background_job.h"
#include "resources/jobs/executor.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QMenu>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QSlider>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

const Launch zenGame{.game = "gems", .mode = "zen", .seed = 7};

const Session& watched(TestWindow& app) {
    return app.screens.replay().player()->playback().session();
}

/// Writes an unfinished game of some hundred moves.
Recording storeLongGame(TestWindow& app) {
    const auto session = *gems::GemsSession::start(app.gemsPlugin.setupFor("zen", 7));
    for (int move = 0; move < 400; ++move)
        session->input(gems::moveName(session->board().moves().front()));
    app.profile.unfinished.save({"gems", "zen"}, session->recording());
    app.trigger("home");
    return session->recording();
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
            app.playFirstMoves(3);
            app.trigger("home");
            gems = app.unfinishedRecording(app.profile.unfinished.list().at(0));
            QCOMPARE(gems.inputs.size(), 3U);
            app.chooseMode("snake/classic");
            app.playSnake(2);
            QVERIFY(app.window.close());
            snake = app.game().recording();
        }
        TestWindow app({}, folder.path());
        app.click("snake/play");
        QCOMPARE(app.screen(), Screen::Paused);
        QVERIFY(app.game().recording() == snake);
        app.click("home");
        app.click("gems/play");
        QVERIFY(app.game().recording() == gems);
        QVERIFY(app.storedGames().isEmpty());
    }

    void aGameIsSavedWhileItIsPlayed() {
        TestWindow app(zenGame);
        app.playFirstMoves(1);
        QTRY_COMPARE(app.profile.unfinished.list().size(), 1);
        QCOMPARE(app.screen(), Screen::Playing);
    }

    void aLongGameIsNotReplacedUnasked() {
        TestWindow app(zenGame);
        app.playFirstMoves(20);
        const auto score = app.gems().score();
        app.trigger("home");
        app.chooseMode("gems/classic");
        app.playFirstMoves(1);
        app.trigger("home");

        QCOMPARE(app.continueButton("gems")->menu()->actions().size(), 2);
        app.chooseMode("gems/zen");
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("unfinished game"));
        QCOMPARE(app.gems().score(), score);

        app.trigger("newGame");
        app.answer(QMessageBox::DestructiveRole);
        QCOMPARE(app.gems().score(), 0);
        QCOMPARE(app.profile.unfinished.list().size(), 1);
        QCOMPARE(app.profile.unfinished.list().at(0).mode, "classic");
    }

    void quittingDuringTheLastCascadeStoresTheGame() {
        QTemporaryDir folder;
        {
            TestWindow app({.game = "gems", .mode = "daily"}, folder.path());
            app.playFirstMoves(30);
            QCOMPARE(app.screen(), Screen::Playing);
        }
        const TestWindow app({}, folder.path());
        QCOMPARE(app.storedGames().size(), 1);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void anUnfinishedGameFromVersionOneContinues() {
        QTemporaryDir folder;
        const QString name =
            "/unfinished/gems.zen.0f8fad5b-d9cb-469f-a165-70867728950e.ranked.replay";
        QVERIFY(QDir(folder.path()).mkdir("unfinished"));
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/profile-1" + name, folder.path() + name));
        TestWindow app({}, folder.path());
        app.click("gems/play");
        QCOMPARE(app.gems().game().movesMade(), 3);
    }

    void aDamagedUnfinishedGameIsKeptAside() {
        TestWindow app;
        const UnfinishedGame game{
            QUuid::createUuid(), "Player", "gems", "zen", true, {}, {}, "rubbish"};
        app.profile.roster.save({.saved = {{game.id, game}}});
        app.trigger("home");
        app.click("gems/play");
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("cannot be continued"));
        QCOMPARE(contentsOf(BackupFolder(app.profile.roster.folders()).setAside().value(0)),
                 "rubbish");
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void watchingStepsSeeksAndStoresNothing() {
        TestWindow app(zenGame);
        app.playFirstMoves(5);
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
        QVERIFY(app.cardText().contains("does not count"));
        QCOMPARE(app.storedGames().size(), 1);
    }

    void theReviewShowsABetterMove() {
        TestWindow app({.game = "gems", .mode = "daily", .seed = 5});
        app.playFirstMoves(30);
        app.settle();
        app.click("watch");
        QVERIFY(app.waitUntil([&] { return app.find("review") != nullptr; }));
        app.click("review");
        app.pass(16ms);
        const Remark* remark = app.screens.replay().player()->currentRemark();
        QVERIFY(remark);
        QVERIFY(app.panelText().contains("This move"));
        const auto& board = dynamic_cast<const gems::GemsSession&>(watched(app)).board();
        QVERIFY(board.isLegal(gems::parseMove(remark->betterAction).value()));
    }

    void theReviewKeepsTheTenCostliestMovesInOrder() {
        TestWindow app;
        const auto session = *gems::GemsSession::start(app.gemsPlugin.setupFor("zen", 7));
        for (int move = 0; move < 40; ++move)
            session->input(gems::moveName(session->board().moves().front()));
        auto playback = *Playback::start(session->recording());
        const auto remarks = app.gemsPlugin.info().referee.review(playback.session(), playback,
                                                                  [] { return false; });
        QCOMPARE(remarks.size(), 10);
        QVERIFY(std::ranges::is_sorted(remarks, {}, &Remark::position));
    }

    void anAlteredReplayFileSaysSo() {
        TestWindow app(zenGame);
        app.playFirstMoves(2);
        Recording recording = app.game().recording();
        recording.score += 10;
        QVERIFY(saveReplay(recording, app.scratch.filePath("game.replay")));
        app.screens.opener().openFile(app.scratch.filePath("game.replay"));
        QCOMPARE(app.screen(), Screen::Replay);
        QVERIFY(app.passUntil([&] { return app.panelText().contains("been changed"); }));
    }

    void spacePlaysAndPausesAfterAClickOnAnyControl() {
        TestWindow app;
        app.screens.replay().watch(storeLongGame(app));
        const ReplayPlayer& player = *app.screens.replay().player();
        for (QWidget* control :
             QWidgetList{app.find("stepForward"), app.find("stepBack"), app.find<QSlider>()}) {
            QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {},
                              control->mapTo(&app.window, control->rect().center()));

            const bool playing = player.isPlaying();
            app.press(Qt::Key_Space);
            QCOMPARE(player.isPlaying(), !playing);
        }
    }

    void theSpeedGoesInStepsAndStopsAtEachEnd() {
        TestWindow app;
        app.screens.replay().watch(storeLongGame(app));
        const ReplayPlayer& player = *app.screens.replay().player();
        const auto speedsAfter = [&](Qt::Key key, int presses) {
            QList<qreal> speeds;
            while (speeds.size() < presses) {
                app.press(key);
                speeds << player.speed();
            }
            return speeds;
        };
        QCOMPARE(speedsAfter(Qt::Key_Minus, 3), (QList<qreal>{0.5, 0.25, 0.25}));
        QCOMPARE(speedsAfter(Qt::Key_Plus, 7), (QList<qreal>{0.5, 1, 2, 4, 16, 64, 64}));
        QCOMPARE(app.find<QPushButton>("speed")->text(), "64×");
        QCOMPARE(app.lastAnnouncement(), "Speed: 64×");

        app.click("speed");
        QMenu* menu = app.find<QMenu>();
        QCOMPARE(menu->activeAction()->text(), "64×");
        QTest::keyClick(menu, Qt::Key_Up);
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(player.speed(), 16);
    }

    void aLongSeekGoesInStepsAndCanBeCancelled() {
        TestWindow app;
        const Recording recording = storeLongGame(app);
        app.screens.replay().watch(recording);
        const ReplayPlayer& player = *app.screens.replay().player();
        app.setDeadlines(QDeadlineTimer(0));
        app.find<QSlider>()->setValue(400);
        app.pass(32ms);
        QVERIFY(player.isSeeking() && app.view().stage()->isHidden());
        QCOMPARE(app.find<QPushButton>("play")->text(), "Cancel");
        app.press(Qt::Key_Escape);
        app.pass(1s);
        QCOMPARE(app.screen(), Screen::Replay);
        QVERIFY(!player.isSeeking() && !app.view().stage()->isHidden());
        QCOMPARE(app.find<QSlider>()->value(), 48);

        app.find<QSlider>()->setValue(400);
        QVERIFY(app.passUntil([&] { return !player.isSeeking(); }));
        QCOMPARE(watched(app).checksum(), recording.checksum);
        app.click("stepBack");
        QVERIFY(app.passUntil([&] { return !player.isSeeking(); }));
        QCOMPARE(watched(app).inputs().size(), 399U);
    }

    void continuingALongGameShowsProgressAndCanBeCancelled() {
        TestWindow app;
        const Recording recording = storeLongGame(app);
        app.setDeadlines(QDeadlineTimer(0));
        app.click("gems/play");
        app.find<QProgressDialog>()->close();
        executor::waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(app.screen(), Screen::Home);

        app.click("gems/play");
        QTRY_VERIFY(isGame(app.screen()));
        QCOMPARE(app.gems().checksum(), recording.checksum);
    }
};

SERPENTINE_TEST(ReplayWindowTest)
#include "replay_window_test.moc"

#include "app/platform/single_instance.h"
#include "app/ui/notice_bar.h"
#include "core/gems/search/solver.h"
#include "core/session/gems/gems_session.h"
#include "core/session/replay_text.h"
#include "editor/editor_page.h"
#include "tests/app/data/home.h"
#include "tests/support/disk_faults.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QListView>
#include <QSignalSpy>

#include <future>

using namespace serpentine;

namespace {

const Launch puzzleList{.game = "gems", .mode = "puzzle"};
constexpr auto firstPuzzle = "puzzles/first-light";

/// Starts the first puzzle from the list, and leaves its last move still falling.
void solveFirstPuzzle(TestWindow& app) {
    app.press(Qt::Key_Return);
    for (const gems::Move move : gems::solve(app.gems().game(), {}).moves) {
        app.settle();
        app.swap(move);
    }
}

/// As the command line would, beside the window.
void restoreSample(const TestWindow& app, const QString& name) {
    Store other = samples::openStore(app.profile.folder.path());
    samples::must(backups::restore(other, SOURCE_DIR "/tests/data/faults/" + name));
}

const Launch oneMove{.file = SOURCE_DIR "/tests/data/faults/one-move.gems"};

void winInOneMove(TestWindow& app) {
    app.settle();
    app.swap(*gems::parseMove("c8-d8"));
    app.settle();
}

} // namespace

class UnfinishedGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGameThatTheStoreCannotTakeIsReportedAndStoredWithItsStarsAtTheNextLaunch() {
        const ScratchFolder folder;
        {
            TestWindow app(puzzleList, folder.path());
            QVERIFY(app.profile.folder.mkdir("scores.sqlite"));
            solveFirstPuzzle(app);
            app.settle();
            QVERIFY(app.find<NoticeBar>()->accessibleName().contains("not saved yet"));
            QVERIFY(app.window.close());
        }
        QVERIFY(QDir(folder.path()).rmdir("scores.sqlite"));
        TestWindow app({}, folder.path());
        QCOMPARE(app.profile.roster.stars(firstPuzzle), 3);
        app.finishStoreJobs();
        QVERIFY(app.storedGames().value(0)["figures"].toString().contains(R"("stars":3)"));
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void aRestoreDuringAGameLowersNoStar() {
        TestWindow app(oneMove);
        app.settle();
        app.takeHelp("hint");
        restoreSample(app, "three-stars.sqlite");
        winInOneMove(app);
        QCOMPARE(app.storedGames().size(), 2);
        QCOMPARE(samples::starsIn(samples::openStore(app.scratch.path())), QStringList{"Player 3"});
    }

    void aRestoreDuringAGameGivesItsStarsToNobodyElse() {
        TestWindow app(oneMove);
        restoreSample(app, "household.sqlite");
        app.profile.saves.flush();
        winInOneMove(app);
        QCOMPARE(samples::starsIn(samples::openStore(app.scratch.path())),
                 (QStringList{"Ana 4", "Max 4", "Player 3", "Rui 5", "Zoe 6"}));
        QCOMPARE(app.storedGames().last()["player"], "Player");
    }

    void leavingBeforeTheSolverHasAnsweredNeitherWaitsNorCostsAStar() {
        for (const bool quits : {false, true}) {
            const ScratchFolder folder;
            // The solver's one thread is taken for as long as the test likes.
            std::promise<void> release;
            JobQueue::solver().add([gate = release.get_future().share()] { gate.wait(); });
            std::optional<TestWindow> app(std::in_place, puzzleList, folder.path());
            app->press(Qt::Key_Return);
            for (const gems::Move move : gems::solve(app->gems().game(), {}).moves)
                app->gems().input(gems::moveName(move));
            app->trigger("back");
            const int starsMeanwhile = app->profile.roster.stars(firstPuzzle);
            if (quits)
                app.emplace(puzzleList, folder.path());
            release.set_value();
            QCOMPARE(starsMeanwhile, 1);
            QTRY_COMPARE(
                app->find<QListView>()->model()->index(0, 0).data(Qt::AccessibleDescriptionRole),
                "3 stars");
            QVERIFY(app->storedGames().value(0)["figures"].toString().contains(R"("stars":3)"));
        }
    }

    void quittingOnAFullDiskAsksUntilThereIsRoom() {
#ifdef Q_OS_LINUX
        TestWindow app(puzzleList);
        bool closed = true;
        {
            const auto full = diskFullAt(0);
            solveFirstPuzzle(app);
            app.settle();
            closed = app.window.close();
        }
        QVERIFY(!closed);
        QVERIFY(app.answer(QMessageBox::RejectRole).contains("will be lost"));
        QVERIFY(app.window.close());
        QCOMPARE(app.storedGames().size(), 1);
        QCOMPARE(Store::peek(app.profile.roster.folders()).current()->stars(firstPuzzle), 3);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void anOldCopyOfAFinishedGameGivesNoSecondTry() {
        TestWindow app({.game = "snake", .mode = "walled", .seed = 3});
        app.playSnake(1);
        app.trigger("pause");
        const GameMeta info = app.profile.unfinished.list().at(0);
        const Recording alive = app.unfinishedRecording(info);
        app.click("resume");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.profile.unfinished.save(info, alive);
        QVERIFY(app.profile.saves.flush());
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void aGameThatRelease1StoredButKeptIsNotStoredAgain() {
        TestWindow app;
        const auto session = *gems::GemsSession::start(app.gemsPlugin.setupFor("zen", 1));
        session->input(endAction);
        const GameMeta info{"gems", "zen"};
        app.profile.unfinished.save(info, session->recording());
        app.store({{.id = QUuid::createUuidV5(
                        info.id, QByteArray::fromStdString(replayText(session->recording())))}});
        app.chooseMode("gems/zen");
        QCOMPARE(app.storedGames().size(), 1);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void finishingALongGameAsks() {
        TestWindow app({.game = "gems", .mode = "classic", .seed = 7});
        app.playFirstMoves(10);
        for (const bool agree : {false, true}) {

            app.click("finish");
            QVERIFY(app.answer(agree ? QMessageBox::AcceptRole : QMessageBox::RejectRole)
                        .startsWith("Finish this game?"));
            QCOMPARE(app.gems().isOver(), agree);
            QCOMPARE(app.screen(), Screen::Playing);
            app.pass(std::chrono::milliseconds(16));
        }
    }

    void workLeftByACrashIsOfferedHoweverTheEditorIsReached() {
        const ScratchFolder folder;
        const QString file =
            folder.add("a.arena", "serpentine: arena 1\nboard:\n>...\n....\n....\n....");
        {
            TestWindow app({.edit = true}, folder.path());
            app.press(Qt::Key_Up);
            app.press(Qt::Key_Space);
        }
        {
            TestWindow app({.game = "gems", .mode = "zen"}, folder.path());
            app.trigger("editor");
            QVERIFY(app.screens.editor().page().isModified());
        }
        TestWindow app({.game = "gems", .mode = "zen"}, folder.path());
        app.window.launch({.file = file, .edit = true});
        QVERIFY(app.answer(QMessageBox::RejectRole).contains("Unsaved work"));
        QCOMPARE(app.screens.editor().page().filePath(), file);
        QVERIFY(EditorPage::hasRecoverableWork(app.profile.recoveryFolder()));
    }

    void aSecondWindowHandsOverOrGivesUpButNeverShares() {
        using Claim = SingleInstance::Claim;
        const ScratchFolder folder;
        const Launch wish{"ação.gems", true, "gems", "zen", UINT64_MAX};
        const auto claim = [&](int patience) {
            return SingleInstance(folder.path()).claim(wish, std::chrono::milliseconds(patience));
        };
        {
            SingleInstance first(folder.path());
            QCOMPARE(first.claim({}), Claim::Granted);
            QList<Launch> received;
            connect(&first, &SingleInstance::launched, this,
                    [&](const Launch& launch) { received << launch; });
            // The first is busy. What it is too late for, it never does.
            QCOMPARE(claim(0), Claim::Unanswered);

            auto second = std::async(std::launch::async, claim, 60'000);
            QTRY_COMPARE(received.size(), 1);
            QCOMPARE(second.get(), Claim::HandedOver);
            QCOMPARE(received[0].file, QDir::current().filePath(wish.file));
            QVERIFY(received[0].edit && received[0].mode == wish.mode &&
                    received[0].seed == wish.seed);
        }
        QCOMPARE(claim(0), Claim::Granted);
        QVERIFY2(QDir(folder.path()).isEmpty(), "Neither a full disk nor a clock can matter.");
    }

    void aLaterLaunchWaitsForAnOpenDialog() {
        TestWindow app;
        app.trigger("settings");
        app.window.relaunch({.game = "gems", .mode = "zen", .seed = 9});
        QVERIFY(QSignalSpy(app.window.findChild<QTimer*>("launchTimer"), &QTimer::timeout).wait());
        QCOMPARE(app.screen(), Screen::Home);
        app.find<QDialog>()->close();
        QTRY_VERIFY(app.screens.play().game());
        QCOMPARE(app.gems().setup().seed, 9U);
    }
};

SERPENTINE_TEST(UnfinishedGamesTest)
#include "unfinished_games_test.moc"

#include "app/shell/notice_bar.h"
#include "app/shell/only_window.h"
#include "core/gems/solver.h"
#include "core/session/gems/gems_session.h"
#include "core/session/replay_text.h"
#include "editor/editor_page.h"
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

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void starsThatCannotBeSavedAreReportedAndComeWithTheGameLater() {
        const ScratchFolder folder;
        {
            TestWindow app(puzzleList, folder.path());
            QVERIFY(app.profile.folder.mkdir("progress.ini"));
            solveFirstPuzzle(app);
            app.settle();
            QVERIFY(app.find<NoticeBar>()->accessibleName().contains("stars were not saved"));
            QCOMPARE(app.storedGames().size(), 1);
        }
        QVERIFY(QDir(folder.path()).rmdir("progress.ini"));
        TestWindow app(puzzleList, folder.path());
        app.press(Qt::Key_Return);
        QCOMPARE(app.profile.roster.stars(firstPuzzle), 3);
        QCOMPARE(app.storedGames().size(), 1);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void aGameThatIsStoredLaterHasItsStars() {
        const ScratchFolder folder;
        {
            TestWindow app(puzzleList, folder.path());
            QVERIFY(app.profile.folder.mkdir("scores.sqlite"));
            solveFirstPuzzle(app);
            app.settle();
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("scores.sqlite"));
        }
        QVERIFY(QDir(folder.path()).rmdir("scores.sqlite"));
        TestWindow app(puzzleList, folder.path());
        app.press(Qt::Key_Return);
        QVERIFY(app.storedGames().value(0)["figures"].toString().contains(R"("stars":3)"));
    }

    void leavingBeforeTheSolverHasAnsweredCostsNoStar() {
        TestWindow app(puzzleList);
        app.press(Qt::Key_Return);
        // No event is handled in between, so its answer cannot arrive.
        for (const gems::Move move : gems::solve(app.gems().game(), {}).moves)
            app.gems().input(gems::moveName(move));
        app.trigger("back");
        QCOMPARE(app.screen(), Screen::Picker);
        QCOMPARE(app.find<QListView>()->model()->index(0, 0).data(Qt::AccessibleDescriptionRole),
                 "3 stars");
    }

    void quittingOnAFullDiskAsksUntilThereIsRoom() {
#ifdef Q_OS_LINUX
        TestWindow app(puzzleList);
        {
            const auto full = diskFullAt(0);
            solveFirstPuzzle(app);
            app.settle();
            app.answerNextWith(QMessageBox::RejectRole);
            if (app.window.close())
                app.lastQuestion.clear();
        }
        QVERIFY(app.lastQuestion.contains("will be lost"));
        QVERIFY(app.window.close());
        QCOMPARE(app.storedGames().size(), 1);
        QCOMPARE(Roster(app.profile.roster.folders()).stars(firstPuzzle), 3);
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void anOldCopyOfAFinishedGameGivesNoSecondTry() {
        TestWindow app({.game = "snake", .mode = "walled", .seed = 3});
        app.playSnake(1);
        app.trigger("pause");
        const Ticket ticket = app.profile.unfinished.list().at(0);
        const Recording alive = *app.profile.unfinished.load(ticket);
        app.click("resume");
        QVERIFY(app.passUntil([&] { return app.screen() == Screen::GameOver; }));
        app.profile.unfinished.save(ticket, alive);
        app.trigger("home");
        app.answerNextWith(QMessageBox::AcceptRole);
        app.click("snake/continue");
        QVERIFY(app.lastQuestion.contains("played to its end"));
        QCOMPARE(app.screen(), Screen::Menu);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void aGameThatRelease1StoredButKeptIsNotStoredAgain() {
        TestWindow app;
        const auto session = *gems::GemsSession::start(app.gemsPlugin.setupFor("zen", 1));
        session->input(gems::actions::end);
        const Ticket ticket{"gems", "zen"};
        app.profile.unfinished.save(ticket, session->recording());
        app.profile.scores.add(
            {.id = QUuid::createUuidV5(
                 ticket.id, QByteArray::fromStdString(replayText(session->recording())))});
        app.click("gems/zen");
        QCOMPARE(app.storedGames().size(), 1);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void finishingALongGameAsks() {
        TestWindow app({.game = "gems", .mode = "classic", .seed = 7});
        app.playFirstMoves(10);
        for (const bool agree : {false, true}) {
            app.lastQuestion.clear();
            app.answerNextWith(agree ? QMessageBox::AcceptRole : QMessageBox::RejectRole);
            app.click("finish");
            QTRY_VERIFY(app.lastQuestion.startsWith("Finish this game?"));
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
            QVERIFY(app.window.editor().page().isModified());
        }
        TestWindow app({.game = "gems", .mode = "zen"}, folder.path());
        app.answerNextWith(QMessageBox::RejectRole);
        app.window.launch({.file = file, .edit = true});
        QVERIFY(app.lastQuestion.contains("Unsaved work"));
        QCOMPARE(app.window.editor().page().filePath(), file);
        QVERIFY(EditorPage::hasRecoverableWork(app.profile.recoveryFolder()));
    }

    void aSecondWindowHandsOverOrGivesUpButNeverShares() {
        using Claim = OnlyWindow::Claim;
        const ScratchFolder folder;
        const Launch wish{"ação.gems", true, "gems", "zen", UINT64_MAX};
        const auto claim = [&](int patience) {
            return OnlyWindow(folder.path()).claim(wish, std::chrono::milliseconds(patience));
        };
        {
            OnlyWindow first(folder.path());
            QCOMPARE(first.claim({}), Claim::Granted);
            QList<Launch> received;
            connect(&first, &OnlyWindow::launched, this,
                    [&](const Launch& launch) { received << launch; });
            // The first is busy, and its lock is old.
            QFile lock(folder.filePath("window.lock"));
            QVERIFY(lock.open(QIODevice::ReadOnly) &&
                    lock.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                     QFile::FileModificationTime));
            QCOMPARE(claim(0), Claim::Unanswered);

            auto second = std::async(std::launch::async, claim, 60'000);
            QTRY_COMPARE(received.size(), 1);
            QCOMPARE(second.get(), Claim::HandedOver);
            QCOMPARE(received[0].file, QDir::current().filePath(wish.file));
            QVERIFY(received[0].edit && received[0].mode == wish.mode &&
                    received[0].seed == wish.seed);
        }
        QCOMPARE(claim(0), Claim::Granted);
    }

    void aLaterLaunchWaitsForAnOpenDialog() {
        TestWindow app;
        app.trigger("settings");
        app.window.relaunch({.game = "gems", .mode = "zen", .seed = 9});
        QVERIFY(QSignalSpy(app.window.findChild<QTimer*>("launchTimer"), &QTimer::timeout).wait());
        QCOMPARE(app.screen(), Screen::Menu);
        app.find<QDialog>()->close();
        QTRY_VERIFY(app.window.play().game());
        QCOMPARE(app.gems().setup().seed, 9U);
    }
};

SERPENTINE_TEST(KeepingTest)
#include "keeping_test.moc"

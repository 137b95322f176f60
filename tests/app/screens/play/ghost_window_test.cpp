#include "core/session/replay_text.h"
#include "resources/files/replay_file.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

Recording byRui(const Setup& setup) {
    return *recordingFromText(botGame(setup, "Rui", {}).recording);
}

void openAsFile(TestWindow& app, const Recording& recording) {
    app.screens.opener().openFile(
        app.writeFile("friend.replay", QByteArray::fromStdString(replayText(recording))));
}

} // namespace

class GhostWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFriendsFileWaitsSoThatBeatingItIsFair() {
        TestWindow app;
        const Recording theirs = byRui(app.gemsPlugin.setupFor("daily", 20260314));
        openAsFile(app, theirs);
        app.pass(5s);
        QVERIFY(app.panelText().contains("Try Beat This first"));
        app.click("beat");
        QVERIFY(app.gems().setup() == theirs.setup);
        QVERIFY(app.panelText().contains("Rui 0") &&
                app.panelText().contains("Score to beat " + localNumber(theirs.score)));

        // With the same moves, its score is ours after each of them.
        for (int move = 0; move < 3; ++move) {
            app.settle();
            app.swap(gems::bestMove(app.gems().game()).value());
            app.settle();
            QVERIFY(app.panelText().contains("Rui " + localNumber(app.gems().score()) + ','));
        }
        app.trigger("home");
        app.click("gems/play");
        app.playGemsToTheEnd();
        QVERIFY(app.cardText().contains("A draw with Rui"));
        QVERIFY(!app.storedGames().last()["assisted"].toBool());
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void watchingFirstMakesItAssistedForThatPlayerAlone() {
        TestWindow app;
        const Recording theirs = byRui(app.gemsPlugin.setupFor("timed", 4));
        openAsFile(app, theirs);
        app.click("play");
        app.pass(1s);
        app.click("beat");
        QVERIFY(app.panelText().contains("With help"));
        app.trigger("home");
        app.profile.roster.award("campaign/meadow", 1);
        app.profile.roster.add("Ana");
        app.profile.roster.choose("Ana");
        app.starter().beat(theirs);
        QVERIFY(!app.panelText().contains("With help"));
    }

    void theGhostKeepsStepAndTouchesNothing() {
        QList<QImage> pictures;
        QList<std::uint64_t> checksums;
        for (const bool withGhost : {false, true}) {
            TestWindow app;
            const Recording theirs = byRui(app.snakePlugin.setupFor("classic", 5));
            withGhost ? app.starter().beat(theirs) : app.starter().start(theirs.setup);
            app.press(Qt::Key_Space);
            QVERIFY(app.passUntil([&] { return app.snake().ticks() == 60; }));
            pictures << app.view().grab().toImage();
            checksums << app.snake().checksum() + app.snake().score();

            Playback alone = *Playback::start(theirs);
            while (alone.session().ticks() < 60)
                alone.advance();
            QVERIFY(alone.session().score() > 0);
            QCOMPARE(app.panelText().contains("Rui " + localNumber(alone.session().score()) + ','),
                     withGhost);
        }
        QCOMPARE(checksums[0], checksums[1]);
        QVERIFY(pictures[0] != pictures[1]);
    }

    void everyStoredReplayCanBePlayedAgainst() {
        TestWindow app;
        for (const QFileInfo& file :
             QDir(SOURCE_DIR "/tests/data/replays").entryInfoList(QDir::Files)) {
            const Recording theirs = *openReplay(file.filePath());
            app.starter().beat(theirs);
            QCOMPARE(app.screen(), Screen::Playing);
            QVERIFY2(app.panelText().contains("Score to beat " + localNumber(theirs.score)),
                     qPrintable(file.fileName()));
            QVERIFY(app.game().session().ranking());
        }
    }

    void aReplayThatClaimsTooMuchIsBeatenAtWhatItEarns() {
        TestWindow app;
        Recording theirs = byRui(app.gemsPlugin.setupFor("timed", 4));
        const QString earned = localNumber(std::exchange(theirs.score, 999'999));
        app.starter().beat(theirs);
        QVERIFY(app.panelText().contains("Score to beat " + earned));
    }
};

SERPENTINE_TEST(GhostWindowTest)
#include "ghost_window_test.moc"

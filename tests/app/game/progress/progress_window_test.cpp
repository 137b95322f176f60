#include "app/data/players/starred_boards.h"
#include "app/game/catalogue/mode_parts.h"
#include "app/game/view/side_panel.h"
#include "app/games/gems/gems_stage.h"
#include "resources/files/replay_file.h"
#include "tests/support/played_games.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSignalSpy>

using namespace serpentine;

namespace {

QString streakOnHome(const TestWindow& app) {
    return app.find("calendar")->accessibleDescription();
}

void addDailies(TestWindow& app, const QList<int>& daysAgo) {
    for (const int days : daysAgo) {
        const QDateTime then = app.profile.seeds.now().addDays(-days);
        app.store(
            {botGame(app.gemsPlugin.setupFor("daily", dailySeed(then.date())), "Player", then)});
    }
    app.finishStoreJobs();
}

bool lastGameWasAssisted(const TestWindow& app) {
    return app.storedGames().last()["assisted"].toBool();
}

} // namespace

class ProgressWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void todaysDailyLengthensTheStreakAndOnlyOnce() {
        TestWindow app;
        addDailies(app, {1, 2, 3, 4, 5, 6, 8});
        QCOMPARE(streakOnHome(app), "Your streak is 6 days");

        app.chooseMode("gems/daily");
        app.playGemsToTheEnd();
        QVERIFY(app.cardText().contains("Your streak is now 7 days"));
        QVERIFY(app.cardText().contains("New badge: Regular"));
        app.click("again");
        QVERIFY(app.panelText().contains("With help"));
        app.playGemsToTheEnd();
        QVERIFY(app.cardText().contains("You had seen this game") &&
                !app.cardText().contains("streak"));

        app.trigger("home");
        app.finishStoreJobs();
        QCOMPARE(streakOnHome(app), "Your streak is 7 days");
        app.click("gems/more");
        app.finishStoreJobs();
        QVERIFY(app.find("gems/daily")->accessibleDescription().startsWith("Done today"));
    }

    void aDailyWithAHintKeepsTheStreak() {
        TestWindow app;
        addDailies(app, {1});
        app.chooseMode("gems/daily");
        app.takeHelp("hint");
        app.playGemsToTheEnd();
        QVERIFY(lastGameWasAssisted(app));
        QVERIFY(app.cardText().contains("Your streak is now 2 days"));
    }

    void aMissedDailyIsPlayedFromTheCalendarAndMendsNothing() {
        TestWindow app;
        addDailies(app, {2, 3});
        app.click("calendar");
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Left);
        app.click("gems/play");
        QCOMPARE(app.gems().setup().seed, 20260313U);
        app.playGemsToTheEnd();
        QVERIFY(lastGameWasAssisted(app));
        app.click("calendar");
        app.finishStoreJobs();
        QVERIFY(app.lastAnnouncement().contains(QRegularExpression("Gems: With help: .* to beat")));
        QCOMPARE(app.find<QLabel>("streak")->text(), "Streak: 0 days\nLongest: 2 days");
    }

    void aMissedDailyLeavesTodaysAlone() {
        TestWindow app;
        app.starter().startMode("gems", "daily");
        app.playFirstMoves(1);
        app.trigger("calendar");
        app.press(Qt::Key_Left);
        app.click("gems/play");
        app.trigger("pause");
        app.click("again");
        QCOMPARE(app.gems().setup().seed, 20260313U);
        app.starter().continueGame(app.profile.unfinished.list().at(0));
        QCOMPARE(app.gems().setup().seed, 20260314U);
        QVERIFY(!app.panelText().contains("With help"));
    }

    void aDailyThatIsStoredLateCountsForTheDayOnWhichItEnded() {
        TestWindow app;
        const GameMeta info{"gems", "daily"};
        app.profile.unfinished.save(
            info,
            *recordingFromText(
                botGame(app.gemsPlugin.setupFor("daily", 20260310), "", {}).recording),
            nullptr, {{2026, 3, 10}, {20, 0}});
        app.chooseMode("gems/daily");
        QVERIFY(!lastGameWasAssisted(app));
    }

    void aDailyThatIsBegunBeforeMidnightAndThoughtOverIsFair() {
        QTemporaryDir folder;
        {
            TestWindow app({.game = "gems", .mode = "daily"}, folder.path());
            app.playFirstMoves(1);
        }
        TestWindow app({}, folder.path());
        app.profile.seeds = SeedSource(1, QDate(2026, 3, 15));
        app.click("gems/play");
        app.playGemsToTheEnd();
        QVERIFY(!lastGameWasAssisted(app));
    }

    void showingAPuzzleToTheEditorIsAHint() {
        TestWindow app({.game = "gems", .mode = "puzzle"});
        app.press(Qt::Key_Return);
        app.trigger("editPosition");
        QVERIFY(app.cardText().contains("only two stars"));
        app.click("refuse");
        QVERIFY(app.gems().inputs().empty());
        app.trigger("editPosition");
        app.click("agree");
        QVERIFY(app.screens.editor().page().isModified());
        app.trigger("back");
        app.click("resume");
        app.playGemsToTheEnd();
        QVERIFY(lastGameWasAssisted(app));
        QCOMPARE(app.profile.roster.stars("puzzles/first-light"), 2);

        app.starter().startMode("gems", "zen");
        app.trigger("editPosition");
        QVERIFY(app.gems().inputs().empty());
    }

    void aHintCostsTheRecordAndTheThirdStarButNoStarAlreadyWon() {
        TestWindow app({.game = "gems", .mode = "puzzle"});
        app.press(Qt::Key_Return);
        for (const auto& [hint, stars] : {std::pair(true, 2), {false, 3}, {true, 3}}) {
            app.settle();
            if (hint)
                app.takeHelp("hint");
            app.playGemsToTheEnd();
            QCOMPARE(lastGameWasAssisted(app), hint);
            QCOMPARE(app.cardText().contains("costs the third star"), hint);
            QCOMPARE(app.profile.roster.stars("puzzles/first-light"), stars);
            app.click("again");
        }
        QCOMPARE(app.profile.scores.topTen(*GameResults::tableOf(app.gems())).size(), 1);
    }

    void theReplayOfAHintedGameLightsNoThirdStar() {
        TestWindow app({.game = "gems", .mode = "puzzle"});
        app.press(Qt::Key_Return);
        app.settle();
        app.takeHelp("hint");
        app.playGemsToTheEnd();
        app.screens.replay().watch(app.game().recording());
        QCOMPARE(app.find<SidePanel>()->status().stars->stars, 2);
    }

    void theNudgeComesOnlyIfWantedIsAnyMoveAndDoesNotCount() {
        TestWindow app({.game = "gems", .mode = "classic", .seed = 5});
        app.profile.settings.choose(GemsStage::hintDelayChoice(), "0");
        const QSignalSpy said(app.view().stage(), &Stage::announced);
        app.pass(std::chrono::seconds(20));
        QVERIFY(said.isEmpty());
        app.profile.settings.choose(GemsStage::hintDelayChoice(), "5");
        int bestMoves = 0;
        for (int move = 0; move < 6; ++move) {
            app.playFirstMoves(1);
            app.settle();
            app.pass(std::chrono::seconds(6));
            QVERIFY(said.last().first().toString().startsWith("Swap "));
            const gems::Move best = gems::bestMove(app.gems().game()).value();
            bestMoves += said.last().first().toString().contains(QRegularExpression(
                QString::fromStdString(cellName(best.from) + ".*" + cellName(best.to))));
        }
        QVERIFY(bestMoves < 4);
        QVERIFY(!app.panelText().contains("With help"));
        app.takeHelp("hint");
        app.settle();
        QVERIFY(app.panelText().contains("With help"));
    }

    void aDealThatWasBegunAndGivenUpIsKnownAlsoAfterARestart() {
        const QTemporaryDir folder;
        const Launch launch{.game = "gems", .mode = "timed", .seed = 9};
        {
            TestWindow app(launch, folder.path());
            app.trigger("sameSeed");
            QVERIFY(!app.panelText().contains("With help"));
            app.playFirstMoves(1);
            app.trigger("home");
            app.click("gems/play");
            QVERIFY(!app.panelText().contains("With help"));
        }
        QVERIFY(TestWindow(launch, folder.path()).panelText().contains("With help"));
    }

    void theCardSaysByHowMuchARecordFell() {
        TestWindow app({.game = "gems", .mode = "timed", .seed = 1});
        app.store({{.table = *GameResults::tableOf(app.gems()), .player = "Rui", .score = 100}});
        app.playGemsToTheEnd();
        QVERIFY(app.cardText().contains("A new record, by " +
                                        localNumber(app.gems().score() - 100) + '!'));
    }

    void neitherALossNorAZeroIsARecordToBeat() {
        TestWindow app({.game = "gems", .mode = "timed", .seed = 1});
        const ScoreTable table = *GameResults::tableOf(app.gems());
        app.store({{.table = table, .player = "Rui", .score = 100, .outcome = GameOutcome::Lost},
                   {.table = table, .player = "Rui"}});
        app.playGemsToTheEnd();
        QCOMPARE(app.screen(), Screen::GameOver);
        QVERIFY(!app.cardText().contains("record"));
    }

    void badgesComeOnlyFromRecordingsThatVerify() {
        TestWindow app;
        GameRecord forged =
            botGame(app.gemsPlugin.setupFor("timed", 1), "Player", app.profile.seeds.now());
        forged.recording.replace("\nscore: ", "\nscore: 9");
        app.store({forged,
                   botGame(app.gemsPlugin.setupFor("zen", 2), "Player", forged.playedAt, {"hint"}),
                   botGame(app.gemsPlugin.setupFor("rush", 3), "Player", forged.playedAt)});
        app.finishStoreJobs();
        app.trigger("badges");
        QVERIFY(app.find("gems-modes")->accessibleDescription().endsWith("2 of 9"));
        QVERIFY(app.find("gems-timed")->accessibleDescription().endsWith("0 of 10,000"));
        QVERIFY(!app.find("gems-rush")->accessibleDescription().endsWith("0 of 4"));
    }

    void aBoardOfOnesOwnAndAFriendsEarnDifferentBadges() {
        TestWindow app;
        auto design = std::get<gems::Design>(openShippedBoards("puzzles").first().board);
        for (const auto& [author, badge] :
             {std::pair("Rui", "Guest of Honour"), {"player", "Jeweller"}}) {
            design.author = author;
            app.starter().start(app.catalogue.setupFor(design, 1));
            app.playGemsToTheEnd();
            QVERIFY2(app.cardText().contains(QString("New badge: ") + badge), badge);
        }
    }

    void theCampaignsRecordingsWinItsBadges() {
        TestWindow app;
        BadgeChecker checker = app.screens.badges().checker();
        Player player;
        const QFileInfoList files =
            QDir(SOURCE_DIR "/tests/data/campaign").entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            Recording win = *openReplay(file.filePath());
            win.setup.mode = "campaign";
            player.win(checker.marksOf(recordOf(*playedToEnd(win), "Ana", {}), {}));
        }
        QCOMPARE(player.marksIn("badges/snake-campaign-end").size(), files.size());
    }

    void goalsThatMeanEverythingMatchWhatIsShipped() {
        const TestWindow app;
        QMap<QString, qsizetype> goals;
        for (const Badge& badge : app.screens.badges().badges())
            QCOMPARE(std::exchange(goals[badge.id], badge.goal()), 0);
        QCOMPARE(goals.keys(), badges::ids());
        for (const GameInfo* game : app.catalogue.games())
            for (const ModeInfo& mode : game->modes)
                QCOMPARE(starredFolderOf(mode.id), mode.folder);
        QCOMPARE(goals["gems-ladder"], std::ssize(gems::ladder));
        QCOMPARE(goals["gems-journey-end"], shippedBoards("journey").size());
        QCOMPARE(goals["snake-variants"], std::ssize(snake::variantNames));
    }
};

SERPENTINE_TEST(ProgressWindowTest)
#include "progress_window_test.moc"

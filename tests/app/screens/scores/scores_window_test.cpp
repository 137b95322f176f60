#include "tests/app/screens/scores/scores_window.h"

using namespace serpentine;
using namespace serpentine::samples;

class ScoresWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmptyHistorySaysSoUntilAGameArrives() {
        Scores app;
        for (const auto tab : {ScoresPage::AllGames, ScoresPage::TopScores, ScoresPage::MyShelf}) {
            app.open(tab);
            QVERIFY(app.shows("No games yet"));
        }
        app.store({game(12)});
        QCOMPARE(app.scores(), Points{12});
    }

    void theShelfHasThePlayersMedalsAndLatestGames() {
        Scores app(household() << game(0, 7, {"gems", "timed", "6"})
                               << lost(game(900, 8, {"gems", "puzzle", "a"})));
        const QStringList medals = app.spoken<MedalRail>();
        QCOMPARE(medals.size(), 3);
        QVERIFY(medals[0].startsWith("Gold medal in Gems · Timed") && medals[0].endsWith(": 50"));
        QVERIFY(medals[1].startsWith("Silver medal in Snake") && medals[1].endsWith(": 7"));
        // It has beaten nothing yet.
        QVERIFY(medals[2].startsWith("Your best in Snake") && medals[2].endsWith(": 4"));
        QVERIFY(app.shows("1 record · 6 games · 6 min"));
        QCOMPARE(app.scores(), (Points{900, 0, 4, 10, 7, 50}));

        app.profile.roster.choose("Ben");
        QCOMPARE(app.scores(), Points{9});
    }

    void theShelfShowsTheStreak() {
        Scores app;
        for (const int daysAgo : {0, 1, 3}) {
            const QDateTime then = app.profile.seeds.now().addDays(-daysAgo);
            GameRecord daily = game(5, 0, {"gems", "daily", then.toString("yyyyMMdd")});
            daily.playedAt = daily.startedAt = then;
            app.store({daily});
        }
        app.finishStoreJobs();
        QVERIFY(app.shows("Streak: 2 days"));
        QVERIFY(app.spoken<GameList>().at(1).contains("yesterday"));
        app.trigger("calendar");
        QVERIFY(app.waitUntil([&app] { return app.shows("Your streak is safe for today."); }));
    }

    void aMedalLeadsToItsPodiumChartAndBestGames() {
        GameRecord helped = game(90, 9);
        helped.assisted = true;
        Scores app(household() << helped);
        app.pick<MedalRail>(0);
        QCOMPARE(app.screen(), Screen::TopScores);
        QCOMPARE(app.find<PodiumView>()->text(),
                 "Number 1: Ana, with 50. Number 2: <b>Zoe</b>, with 30.");
        QCOMPARE(app.find<PodiumView>()->textFormat(), Qt::PlainText);
        QCOMPARE(app.scores(), (Points{50, 30, 10}));
        QCOMPARE(app.find<ScoreChart>()->accessibleDescription(),
                 "Ana now averages 30. <b>Zoe</b> now averages 30.");
        app.click("back");
        QCOMPARE(app.screen(), Screen::Scores);
    }

    void aModesPageOffersEachOfItsTables() {
        Scores app(household());
        app.open(ScoresPage::TopScores);
        QCOMPARE(app.spoken<ModeGrid>(),
                 (QStringList{"Timed. Gems · 3 games", "Classic. Snake · 3 games"}));
        app.pick<ModeGrid>(1);
        QCOMPARE(app.scores(), (Points{9, 7}));
        auto* choice = app.find<QComboBox>();
        QCOMPARE(choice->count(), 2);
        QTest::keyClick(choice, Qt::Key_Up);
        QVERIFY(choice->currentText().contains("Fast"));
        QCOMPARE(app.scores(), Points{4});
    }

    void theChartAveragesTheLastTenGamesOfEachPlayer() {
        QList<GameRecord> games{game(7, 0, timed, "Zoe")};
        for (int score = 1; score <= 12; ++score)
            games << game(qint64{10} * score, score);
        Scores app(games);
        app.pick<MedalRail>(0);
        QCOMPARE(app.find<ScoreChart>()->accessibleDescription(),
                 "Ana now averages 75. Zoe now averages 7.");
    }

    void aModeOfMatchesShowsWhoLeads() {
        const ScoreTable duel{"gems", "duel", "rules=3 bots=pip"};
        QList<GameRecord> games{lost(game(1, 1, duel)), game(2, 2, duel), game(3, 3, duel)};
        games[1].outcome = games[2].outcome = GameOutcome::Won;
        Scores app(games);
        QVERIFY(app.spoken<MedalRail>().isEmpty());
        app.pick<GameList>(0);
        app.choose("topScores");
        QCOMPARE(app.spoken<StandingList>(), QStringList{"Ana against Pip: 2 won, 1 lost"});
        QCOMPARE(app.scores(), (Points{3, 2, 1}));
        QVERIFY(!app.find<PodiumView>());
    }

    void aMatchIsListedOnceAndBotsOfAKindShareAStanding() {
        const auto versus = [](int bots, int people) {
            return ScoreTable{
                "snake", "versus",
                QString("rules=3 board=ab bots=%1 people=%2 rounds=3 speed=normal strength=medium")
                    .arg(bots)
                    .arg(people)};
        };
        QList<GameRecord> games{lost(game(1, 1, versus(1, 1))), lost(game(2, 2, versus(2, 1))),
                                game(4, 3, versus(0, 2), "Ben"), lost(game(3, 3, versus(0, 2)))};
        games[2].outcome = GameOutcome::Won;
        games[2].opponents = {"Ana"};
        games[3].opponents = {"Ben"};
        Scores app(games);
        app.screens.navigator().go(route::TopScores{versus(1, 1)});
        QCOMPARE(app.spoken<StandingList>(),
                 (QStringList{"Ben against Ana: 1 won, 0 lost",
                              "Ana against Careful bots: 0 won, 2 lost"}));
        QCOMPARE(app.scores(), (Points{4, 2, 1}));
    }

    void aTableWithOnlyLossesListsThem() {
        Scores app({lost(game(9, 1)), lost(game(5, 2))});
        app.screens.navigator().go(route::TopScores{timed});
        QVERIFY(app.shows("set no top score"));
        QCOMPARE(app.scores(), (Points{5, 9}));
    }

    void aChosenGameCanBeWatchedBeatenAndShared() {
        Scores app;
        const GameRecord played =
            botGame(app.snakePlugin.setupFor("walled", 1), "Ana", samples::minute(2));
        app.store({game(5, 1), played});
        app.pick<GameList>(1);
        QVERIFY(app.shows("This game has no replay."));
        QVERIFY(!app.find("watch"));
        app.choose("close");

        app.pick<GameList>(0);
        QVERIFY(app.shows("Number 1 in the top scores"));
        app.choose("share");
        app.find<ShareDialog>()->reject();
        app.pick<GameList>(0);
        app.choose("watch");
        QCOMPARE(app.screen(), Screen::Replay);
        app.screens.navigator().back();
        app.pick<GameList>(0);
        app.choose("beat");
        QCOMPARE(app.game().ghost()->recording().score, played.score);
    }

    void aPadReachesAGameAndItsButtons() {
        Scores app(household());
        for (const PadButton button :
             {PadButton::Down, PadButton::Down, PadButton::Down, PadButton::A})
            navigateBy(button);
        QVERIFY(app.find<GameDialog>()->accessibleDescription().contains("Score: 10."));
        navigateBy(PadButton::B);
        QVERIFY(!app.find<GameDialog>());
        QCOMPARE(app.screen(), Screen::Scores);
    }

    void aTablesPageResetsOnlyThatTable() {
        Scores app(household());
        app.screens.navigator().go(route::TopScores{slow});
        app.click("reset");
        app.answer(QMessageBox::DestructiveRole);
        app.finishStoreJobs();
        QVERIFY(app.shows("No games yet"));
        QVERIFY(app.find<QComboBox>()->currentText().contains("Slow"));
        app.click("back");
        QCOMPARE(app.scores(), (Points{4, 10, 50}));
    }

    void aNewerFileIsExplained() {
        const QTemporaryDir folder;
        samples::openStore(folder.path());
        Database(samples::storeIn(folder.path()), Database::Access::Write, {})
            .run("PRAGMA user_version = 99");
        TestWindow app({}, folder.path());
        app.screens.navigator().go(route::Scores());
        QVERIFY(std::ranges::any_of(
            app.find<ScoresPage>()->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->isVisible() && label->text().contains("newer version");
            }));
    }
};

SERPENTINE_TEST(ScoresWindowTest)
#include "scores_window_test.moc"

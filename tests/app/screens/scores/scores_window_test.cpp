#include "app/screens/scores/game_dialog.h"
#include "app/screens/scores/game_list.h"
#include "app/screens/scores/ranking/mode_grid.h"
#include "app/screens/scores/ranking/podium_view.h"
#include "app/screens/scores/ranking/score_chart.h"
#include "app/screens/scores/ranking/standing_list.h"
#include "app/screens/scores/scores_page.h"
#include "app/screens/scores/search/games_table.h"
#include "app/screens/scores/shelf/medal_rail.h"
#include "app/screens/share/share_dialog.h"
#include "app/ui/pad_navigation.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace serpentine;
using samples::game;
using samples::timed;

namespace {

const ScoreTable slow{"snake", "classic", "24x16 slow"};
const ScoreTable fast{"snake", "classic", "24x16 fast"};

/// The window on Ana's Scores.
struct Scores : TestWindow {
    explicit Scores(const QList<GameRecord>& games = {}) {
        window.resize(800, 600);
        profile.roster.add("Ana");
        for (const GameRecord& one : games)
            profile.roster.add(one.player);
        profile.roster.choose("Ana");
        store(games);
        click("scores");
        finishStoreJobs();
    }

    void open(ScoresPage::Tab tab) const { find<QTabBar>()->setCurrentIndex(tab); }

    template <typename List>
    QStringList spoken() const {
        QStringList rows;
        const QAbstractItemModel& model = *find<List>()->model();
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString();
        return rows;
    }

    template <typename View = GameList>
    QList<qint64> scores() const {
        QList<qint64> found;
        for (int row = 0; const auto one = find<View>()->games().game(row); ++row)
            found << one->score;
        return found;
    }

    template <typename List>
    void pick(int row, Qt::KeyboardModifiers keys = {}) const {
        QCoreApplication::processEvents();
        const List* list = find<List>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, keys,
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    void choose(const QString& button) {
        find<GameDialog>()->findChild<QPushButton*>(button)->click();
        QCoreApplication::processEvents();
    }

    void search(const QString& text) const {
        auto* box = find<QLineEdit>("search");
        box->clear();
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }

    bool shows(const QString& text) const {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }
};

GameRecord lost(GameRecord record) {
    record.outcome = GameOutcome::Lost;
    return record;
}

QList<GameRecord> household() {
    return {game(30, 1, timed, "<b>Zoe</b>"), game(50, 2),     game(7, 3, slow), game(10, 4),
            game(9, 5, slow, "Ben"),          game(4, 6, fast)};
}

using Points = QList<qint64>;

} // namespace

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

    void theKeysGoOnFromASearchToWhatItFound() {
        Scores app(household());
        app.open(ScoresPage::AllGames);
        QTest::keyClicks(app.find<QLineEdit>("search"), "ben");
        QTest::keyClick(app.find<QLineEdit>("search"), Qt::Key_Down);
        QCOMPARE(app.window.focusWidget(), app.find<GameList>());
        QCOMPARE(app.scores(), Points{9});
    }

    void theTableSortsBoardsByTheirNames() {
        QList<GameRecord> games;
        for (const auto& [level, fingerprint] : {std::pair(10, "a"), {2, "b"}, {1, "c"}}) {
            games << game(level, level, {"gems", "board", fingerprint});
            games.last().boardTitle = QString("Level %1").arg(level);
        }
        Scores app(games);
        app.open(ScoresPage::AllGames);
        app.click("columns");
        app.find<GamesTable>()->sortBy(GameColumns::Game);
        QCOMPARE(app.scores<GamesTable>(), (Points{1, 2, 10}));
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

    void theSearchAndTheChipsNarrowTheList() {
        Scores app(household());
        GameRecord today = game(99, 0, {"gems", "puzzle", "a"});
        today.playedAt = app.profile.seeds.now();
        today.outcome = GameOutcome::Won;
        app.store({today});
        app.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(app.find("search")->hasFocus());
        QCOMPARE(app.scores().size(), 7);
        for (const char* chip : {"won", "week"}) {
            app.click(chip);
            QCOMPARE(app.scores(), Points{99});
            app.click(chip);
        }
        app.click("gems");
        app.click("snake");
        QCOMPARE(app.scores(), (Points{4, 9, 7}));
        app.click("mine");
        QTest::keyClicks(app.find("search"), "slow");
        QTRY_COMPARE(app.scores(), Points{7});
        app.search("ben");
        QCOMPARE(app.scores(), Points{9});
        app.search("timed");
        QVERIFY(app.shows("No games match"));
        app.click("showAll");
        QCOMPARE(app.scores().size(), 7);
    }

    void escapeEmptiesTheSearchBeforeItLeaves() {
        Scores app(household());
        app.press(Qt::Key_F, Qt::ControlModifier);
        app.search("fast");
        app.find<QLineEdit>("search")->setFocus();
        app.press(Qt::Key_Escape);
        QCOMPARE(app.scores().size(), 6);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.screen(), Screen::Home);
    }

    void theTableSortsByHeadingAndByMenu() {
        Scores app(household());
        app.open(ScoresPage::AllGames);
        app.click("columns");
        QCoreApplication::processEvents();
        const auto* table = app.find<GamesTable>();
        QVERIFY(table->model()
                    ->index(5, GameColumns::Player)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains("&lt;b&gt;"));
        const QHeaderView* headings = table->horizontalHeader();
        QTest::mouseClick(headings->viewport(), Qt::LeftButton, {},
                          {headings->sectionViewportPosition(GameColumns::Score) + 9, 9});
        QCOMPARE(app.scores<GamesTable>(), (Points{50, 30, 10, 9, 7, 4}));
        app.find<QPushButton>("sort")->menu()->actions().at(3)->trigger();
        QCOMPARE(app.scores<GamesTable>(), (Points{4, 7, 9, 10, 30, 50}));
    }

    void gamesAreDeletedFromTheTableAndBroughtBack() {
        Scores app(household());
        app.open(ScoresPage::AllGames);
        app.click("columns");
        app.pick<GamesTable>(0);
        app.pick<GamesTable>(2, Qt::ShiftModifier);
        app.click("delete");
        app.answer(QMessageBox::DestructiveRole);
        app.finishStoreJobs();
        QCOMPARE(app.scores<GamesTable>(), (Points{7, 50, 30}));
        app.click("undo");
        app.finishStoreJobs();
        QCOMPARE(app.scores<GamesTable>().size(), 6);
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

    void aLongHistoryScrollsBothWaysAndTurnsPages() {
        QList<GameRecord> games;
        for (int i = 0; i < 10'450; ++i)
            games.append(game(i, i));
        Scores app;
        app.store(games);
        app.open(ScoresPage::AllGames);
        const GamesModel& rows = app.find<GameList>()->games();
        for (const int row : {0, 199, 200, 5000, 4999, 4700, 5200, 9999})
            QCOMPARE(rows.game(row).value().score, 10'449 - row);
        QTest::keyClick(app.find<QSpinBox>(), Qt::Key_Up);
        QCOMPARE(rows.rowCount(), 450);
        QCOMPARE(rows.game(449).value().score, 0);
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

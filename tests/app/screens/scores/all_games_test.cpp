#include "tests/app/screens/scores/scores_window.h"

using namespace serpentine;
using namespace serpentine::samples;

class AllGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
};

SERPENTINE_TEST(AllGamesTest)
#include "all_games_test.moc"

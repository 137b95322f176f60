#include "app/data/sql/database.h"
#include "app/screens/scores/overview_view.h"
#include "app/screens/scores/score_chart.h"
#include "tests/app/screens/scores/history_screen.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QHeaderView>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabBar>
#include <QTreeWidget>

using namespace serpentine;
using namespace serpentine::samples;

class HistoryPageTest : public QObject, HistoryScreen {
    Q_OBJECT

    QTreeWidgetItem* modeRow(int row) const { return child<QTreeWidget>()->topLevelItem(row); }

    void openTab(int index) {
        auto* tabs = child<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    void clickHeading(int column) {
        const QHeaderView* header = table()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 20, 8});
    }

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }
    void init() { dir_.emplace(); }

    void cleanup() {
        page_.reset();
        desk_.reset();
    }

    void anEmptyHistorySaysSoInEveryViewUntilAGameArrives() {
        launch();
        for (const int tab : {4, 3, 2, 1, 0}) {
            openTab(tab);
            QVERIFY(shows("No games yet"));
        }
        QVERIFY(desk_->add(game(12)));
        QVERIFY(table()->isVisible());
        QCOMPARE(scores(), QStringList{"12"});
    }

    void listsTheNewestFirstWithItsFigures() {
        launch(fewGames());
        QCOMPARE(scores(), (QStringList{"10", "7", "50", "30"}));
        QCOMPARE(cell(3, GamesModel::Game).data(), "GEMS · timed · 7");
        QCOMPARE(cell(3, GamesModel::Duration).data(), "1:00");
        QCOMPARE(cell(3, GamesModel::Details).data(), "4 match(es) in a row, 21 move(s)");
        QVERIFY(cell(3, GamesModel::Player).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
    }

    void sortsByHeadingAndByMenu() {
        launch(fewGames());
        clickHeading(GamesModel::Score);
        QCOMPARE(scores(), (QStringList{"50", "30", "10", "7"}));
        clickHeading(GamesModel::Details);
        QCOMPARE(table()->horizontalHeader()->sortIndicatorSection(), GamesModel::Score);
        QVERIFY(!table()->selectionModel()->hasSelection());
        named<QAction>("Score")->trigger();
        QCOMPARE(scores(), (QStringList{"7", "10", "30", "50"}));
    }

    void filtersNarrowAndClear() {
        GameRecord today = game(99, 0, classic);
        today.playedAt = QDateTime::currentDateTime();
        launch(fewGames() << today);
        choose("Game", "GEMS");
        choose("Mode", "timed");
        choose("Player", "Ana");
        QCOMPARE(scores(), (QStringList{"10", "50"}));
        choose("When", "Last 7 day(s)");
        QVERIFY(shows("No games match"));
        choose("Game", "SNAKE");
        QCOMPARE(scores(), QStringList{"99"});
        choose("Player", "<b>Zoe</b>");
        click("Clear the Filters");
        QCOMPARE(scores().size(), 5);
    }

    void theOtherViewsCompareLikeWithLike() {
        launch(fewGames());
        openTab(1);
        QCOMPARE(scores(), (QStringList{"50", "30", "10"}));
        openTab(2);
        QCOMPARE(scores(), (QStringList{"50", "30", "7"}));
        clickRow(2);
        openTab(3);
        QVERIFY(child<ScoreChart>()->isVisible());
        QVERIFY(child<ScoreChart>()->accessibleDescription().contains("record is 7"));
        const QImage snakeChart = child<ScoreChart>()->grab().toImage();
        choose("Game", "GEMS");
        QVERIFY(child<ScoreChart>()->accessibleDescription().contains("record is 50"));
        QVERIFY(child<ScoreChart>()->grab().toImage() != snakeChart);
    }

    void marksAGameInItsTable() {
        const auto games = fewGames();
        launch(games);
        choose("Player", "Ana");
        page_->showTable(timed, games[0].id);
        QCOMPARE(scores(), (QStringList{"50", "30", "10"}));
        QCOMPARE(table()->currentIndex().row(), 1);
        QCOMPARE(cell(1, GamesModel::Rank).data(), "▸ 2");
        QVERIFY(shows("number 2 of 3"));
    }

    void aTableWithoutGamesIsNotSwappedForAnother() {
        launch(fewGames());
        page_->showTable({"gems", "timed", "5"});
        QCOMPARE(named<QComboBox>("List")->currentText(), "5");
        QVERIFY(shows("No games yet"));
    }

    void offersAReplayOnlyWhereThereIsOne() {
        launch(fewGames());
        const QSignalSpy watched(&*page_, &HistoryPage::watchRequested);
        const QSignalSpy saved(&*page_, &HistoryPage::exportReplayRequested);
        clickRow(0);
        QVERIFY(!named<QPushButton>("Watch")->isEnabled());
        QTest::keyClick(table(), Qt::Key_Return);
        QTest::keyClick(table(), Qt::Key_End);
        QTest::keyClick(table(), Qt::Key_Return);
        click("Watch");
        click("Save Replay…");
        QCOMPARE(watched.size(), 2);
        QCOMPARE(watched[0][0], "the recording");
        QCOMPARE(saved.value(0), QVariantList{"the recording"});
    }

    void assistedGamesAreListedAndMarkedButRankedOnlyOnRequest() {
        GameRecord helped = game(90, 5);
        helped.assisted = true;
        launch(fewGames() << helped);
        QCOMPARE(scores().first(), "* 90");
        QCOMPARE(cell(0, GamesModel::Details).data(), "with help");
        for (const int tab : {1, 2}) {
            openTab(tab);
            QCOMPARE(scores().first(), "50");
            named<QCheckBox>("With help")->click();
            QCOMPARE(scores().first(), "* 90");
            named<QCheckBox>("With help")->click();
        }
        page_->showTable(timed, helped.id);
        QVERIFY(shows("number 1 of 4"));
    }

    void theOverviewSumsUpEachModeAndNamesWhoHoldsItsRecords() {
        launch({game(10, 1), game(10, 2), game(20, 3), game(10, 4, timed, "ANA"),
                game(5, 5, {"gems", "timed", "6"}), game(8, 6, {"gems", "timed", "6"}, "Zoe"),
                game(7, 7, classic, "Zoe")});
        openTab(4);
        QCOMPARE(child<QTreeWidget>()->accessibleDescription(),
                 "Time played: 7 min. Games: 7. Records held: Zoe 2 · Ana 1.");
        QCOMPARE(modeRow(0)->text(OverviewView::Games), "6");
        QCOMPARE(modeRow(0)->text(OverviewView::Record), "20");
        QCOMPARE(modeRow(0)->text(OverviewView::Trend), "+50%");
        choose("Player", "Ana");
        QCOMPARE(child<QTreeWidget>()->accessibleDescription(),
                 "Time played: 5 min. Games: 5. Records held: Ana 1.");
        modeRow(0)->setExpanded(true);
        QCOMPARE(modeRow(0)->child(1)->text(OverviewView::Holder), "Zoe");
        QCOMPARE(modeRow(0)->child(1)->text(OverviewView::Trend), "own: 5");
    }

    void theChartAveragesTheLastTenGamesOfEachPlayer() {
        QList<GameRecord> games{game(7, 0, timed, "Zoe")};
        for (int score = 1; score <= 12; ++score)
            games << game(qint64{10} * score, score);
        launch(games);
        openTab(3);
        QVERIFY(child<ScoreChart>()->accessibleDescription().endsWith(
            "Ana now averages 75. Zoe now averages 7."));
    }

    void aLongHistoryScrollsBothWaysAndTurnsPages() {
        QList<GameRecord> games;
        for (int i = 0; i < 10'450; ++i)
            games.append(game(i, i));
        launch(games);
        const auto scoreIn = [&](int row) {
            return cell(row, GamesModel::Score).data().toString();
        };
        for (const int row : {0, 199, 200, 5000, 4999, 4700, 5200, 9999})
            QCOMPARE(scoreIn(row), QLocale().toString(10'449 - row));
        QTest::keyClick(child<QSpinBox>(), Qt::Key_Up);
        QCOMPARE(table()->model()->rowCount(), 450);
        QCOMPARE(scoreIn(449), "0");
        QCOMPARE(scoreIn(200), "249");
    }

    void aNewerFileIsExplained() {
        openStore(dir_->path());
        Database(storeIn(dir_->path()), Database::Access::Write, {})
            .run("PRAGMA user_version = 99");
        launch();
        QVERIFY(shows("newer version"));
    }

    void tabVisitsNamedControlsInReadingOrder() {
        launch(fewGames());
        choose("Game", "GEMS");
        choose("Mode", "timed");
        clickRow(2);
        page_->setFocus();
        QStringList visited;
        for (int stop = 0; stop < 12; ++stop) {
            QWidget* focus = QApplication::focusWidget();
            const QString name = focus->accessibleName();
            visited.append(name.isEmpty() ? focus->property("text").toString().remove('&') : name);
            QTest::keyClick(focus, Qt::Key_Tab);
        }
        QCOMPARE(
            visited.join('|'),
            "View|Manage|Game|Mode|List|Player|When|Games|Delete…|Save Replay…|Beat This|Watch");
    }
};

SERPENTINE_TEST(HistoryPageTest)
#include "history_page_test.moc"

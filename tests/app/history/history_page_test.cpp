#include "app/data/deletions.h"
#include "app/data/sql/database.h"
#include "app/data/store_keeper.h"
#include "app/history/games_model.h"
#include "app/history/history_page.h"
#include "app/history/overview_view.h"
#include "app/history/reset_dialog.h"
#include "app/history/score_chart.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

#include <algorithm>

using namespace serpentine;
using namespace serpentine::samples;

class HistoryPageTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> dir_;
    std::optional<Desk> desk_;
    std::optional<HistoryPage> page_;

    void launch(const QList<GameRecord>& games = {}) {
        page_.reset();
        desk_.reset();
        if (!games.isEmpty())
            must(openStore(dir_->path()).apply({.games = games}));
        desk_.emplace(dir_->path());
        page_.emplace(
            desk_->keeper, desk_->roster,
            TableNames{[](const QString& game) { return game.toUpper(); },
                       [](const QString&, const QString& mode) { return mode; },
                       [](const ScoreTable& table, const QString&) { return table.variant; }});
        page_->resize(800, 520);
        page_->show();
        QVERIFY(QTest::qWaitForWindowActive(&*page_));
    }

    static QList<GameRecord> fewGames() {
        GameRecord recorded = game(30, 1, timed, "<b>Zoe</b>");
        recorded.recording = "the recording";
        recorded.figures = {{"cascade", 4}, {"hints", 0}, {"moves", 21}};
        return {recorded, game(50, 2), game(7, 3, classic), game(10, 4)};
    }

    template <typename Widget>
    Widget* child() const {
        return page_->findChild<Widget*>();
    }

    QTableView* table() const { return child<QTableView>(); }
    QTreeWidgetItem* modeRow(int row) const { return child<QTreeWidget>()->topLevelItem(row); }
    QModelIndex cell(int row, int column) const { return table()->model()->index(row, column); }

    QStringList scores() const {
        QStringList texts;
        for (int row = 0; row < table()->model()->rowCount(); ++row)
            texts.append(cell(row, GamesModel::Score).data().toString());
        return texts;
    }

    bool shows(const QString& text) const {
        return std::ranges::any_of(page_->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    /// The visible control or the action that a player knows by that name.
    template <typename Control>
    Control* named(const QString& name) const {
        for (Control* control : page_->findChildren<Control*>()) {
            if (control->property("text").toString().remove('&') == name ||
                control->property("accessibleName") == name)
                return control;
        }
        qFatal("nothing is named %s", qUtf8Printable(name));
    }

    void click(const QString& name) { QTest::mouseClick(named<QPushButton>(name), Qt::LeftButton); }
    void choose(const QString& box, const QString& text) {
        named<QComboBox>(box)->setCurrentText(text);
    }

    void openTab(int index) {
        auto* tabs = child<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    void clickRow(int row, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, keys,
                          table()->visualRect(cell(row, GamesModel::Date)).center());
    }

    void clickHeading(int column) {
        const QHeaderView* header = table()->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(column) + 20, 8});
    }

    void answer(const QString& question, const QString& button) {
        QTRY_VERIFY(child<QMessageBox>());
        QVERIFY2(child<QMessageBox>()->text().contains(question),
                 qUtf8Printable(child<QMessageBox>()->text()));
        click(button);
        QTRY_VERIFY(!child<QMessageBox>());
    }

    void useFile(const QString& command, const QString& name) {
        named<QAction>(command)->trigger();
        auto* field = child<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(dir_->filePath(name));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(!child<QFileDialog>());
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
        QCOMPARE(cell(3, GamesModel::Details).data(), "cascade of 4, 21 move(s)");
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
        choose("Period", "Last 7 day(s)");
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
        QCOMPARE(named<QComboBox>("Table")->currentText(), "5");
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

    void deletingAsksWithACountAndIsUndoneAfterARestart() {
        launch(fewGames());
        clickRow(0);
        clickRow(2, Qt::ControlModifier);
        QTest::keyClick(table(), Qt::Key_Delete);
        answer("Delete 2 game", "Cancel");
        QCOMPARE(scores().size(), 4);
        click("Delete…");
        answer("Delete 2 game", "Delete");
        QTRY_VERIFY(shows("2 game(s) deleted"));
        QCOMPARE(scores(), (QStringList{"7", "30"}));

        launch();
        click("Undo");
        QTRY_COMPARE(scores().size(), 4);
        QVERIFY(!named<QPushButton>("Undo")->isVisible());
    }

    void aDeletionIsFinalAtOnceOrLater() {
        launch(fewGames());
        clickRow(0);
        click("Delete…");
        named<QCheckBox>("Delete for good")->click();
        QVERIFY(child<QMessageBox>()->text().contains("cannot be undone"));
        answer("Delete 1 game", "Delete");
        QTRY_COMPARE(scores().size(), 3);
        QVERIFY(!named<QPushButton>("Undo")->isVisible());

        QTRY_VERIFY(table()->isEnabled());
        clickRow(0);
        click("Delete…");
        answer("Delete 1 game", "Delete");
        QTRY_VERIFY(named<QPushButton>("Undo")->isVisible());
        named<QAction>("Make All Deletions Final…")->trigger();
        answer("gone for good", "Delete for Good");
        QTRY_VERIFY(shows("is gone for good"));
        QVERIFY(!named<QPushButton>("Undo")->isVisible());
    }

    void aNameWithADotGetsItsSuffixAndReplacesNothingUnasked() {
        launch(fewGames());
        const QString path = dir_->filePath("backup 10.03.sqlite");
        QVERIFY(write(path, "precious"));
        useFile("Back Up…", "backup 10.03");
        answer("“backup 10.03.sqlite” already exists", "No");
        QCOMPARE(contents(path), "precious");
        child<QFileDialog>()->reject();
        QTRY_VERIFY(!child<QFileDialog>());
        useFile("Back Up…", "backup 10.03");
        answer("already exists", "Yes");
        QTRY_VERIFY(shows("4 game(s) backed up"));
        QVERIFY(contents(path).startsWith("SQLite"));
    }

    void resetsATableOrEverything() {
        launch(fewGames());
        QVERIFY(!named<QAction>("Reset This Table…")->isEnabled());
        choose("Player", "Ana");
        clickRow(0);
        named<QAction>("Reset This Table…")->trigger();
        answer("“GEMS · timed · 7”? This deletes 3 game", "Delete");
        QTRY_COMPARE(scores(), QStringList{"7"});
        named<QAction>("Reset a Player or Everything…")->trigger();
        QVERIFY(child<ResetDialog>()->accessibleDescription().contains("Goes: 1 game"));
        click("Reset");
        QTRY_VERIFY(shows("No games yet"));
    }

    void aResetSaysWhatGoesAndCanTakeProgressWithUndo() {
        launch(fewGames());
        desk_->roster.choose("Ana");
        desk_->roster.award("puzzles/first-light", 3);
        choose("Player", "Ana");
        named<QAction>("Reset a Player or Everything…")->trigger();
        const auto part = [this](int number) {
            return child<ResetDialog>()->accessibleDescription().section("Stays:", number, number);
        };
        QVERIFY(part(0).contains("3 game") && part(1).contains("3 star"));
        named<QCheckBox>("Their stars and badges too")->click();
        QVERIFY(part(0).contains("3 star") && !part(1).contains("star"));
        click("Reset");
        QTRY_VERIFY(shows("3 game(s) deleted"));
        QCOMPARE(desk_->roster.stars("puzzles/first-light"), 0);

        launch();
        QCOMPARE(scores(), QStringList{"30"});
        click("Undo");
        QTRY_COMPARE(scores().size(), 4);
        QCOMPARE(desk_->roster.stars("puzzles/first-light"), 3);
    }

    void assistedGamesAreListedAndMarkedButRankedOnlyOnRequest() {
        GameRecord helped = game(90, 5);
        helped.assisted = true;
        launch(fewGames() << helped);
        QCOMPARE(scores().first(), "* 90");
        QCOMPARE(cell(0, GamesModel::Details).data(), "assisted");
        for (const int tab : {1, 2}) {
            openTab(tab);
            QCOMPARE(scores().first(), "50");
            named<QCheckBox>("Assisted")->click();
            QCOMPARE(scores().first(), "* 90");
            named<QCheckBox>("Assisted")->click();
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

    void exportsBacksUpAndRestores() {
        launch(fewGames());
        choose("Game", "GEMS");
        useFile("Export as CSV…", "gems");
        QTRY_VERIFY(shows("3 game(s) exported"));
        QCOMPARE(contents(dir_->filePath("gems.csv")).count('\n'), 4);
        useFile("Back Up…", "copy");
        QTRY_VERIFY(shows("4 game(s) backed up"));
        Store store = openStore(dir_->path());
        must(deletions::reset(store, {.player = "Ana"}));
        useFile("Restore from a Backup…", "copy.sqlite");
        QTRY_VERIFY(shows("3 game(s) restored"));
        useFile("Restore from a Backup…", "gems.csv");
        answer("gems.csv is damaged", "OK");
        QCOMPARE(scores().size(), 3);
    }

    void theExportHasTheSeparatorOfTheLocale() {
        if (QLocale::system().language() != QLocale::C)
            QSKIP("The desktop's own locale would decide");
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("pt_BR"));
        launch(fewGames());
        useFile("Export as CSV…", "all");
        QTRY_VERIFY(shows("4 game(s) exported"));
        QVERIFY(contents(dir_->filePath("all.csv")).contains("played_at;player;"));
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
            "View|Manage|Game|Mode|Table|Player|Period|Games|Delete…|Save Replay…|Beat This|Watch");
    }
};

SERPENTINE_TEST(HistoryPageTest)
#include "history_page_test.moc"

#include "app/data/deletions.h"
#include "app/screens/scores/reset_dialog.h"
#include "tests/app/screens/scores/history_screen.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QStandardPaths>

using namespace serpentine;
using namespace serpentine::samples;

class HistoryCommandsTest : public QObject, HistoryScreen {
    Q_OBJECT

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
        QVERIFY(!named<QAction>("Reset This List…")->isEnabled());
        choose("Player", "Ana");
        clickRow(0);
        named<QAction>("Reset This List…")->trigger();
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

    void exportsBacksUpAndRestores() {
        launch(fewGames());
        choose("Game", "GEMS");
        useFile("Save as a Spreadsheet…", "gems");
        QTRY_VERIFY(shows("3 game(s) saved"));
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
        useFile("Save as a Spreadsheet…", "all");
        QTRY_VERIFY(shows("4 game(s) saved"));
        QVERIFY(contents(dir_->filePath("all.csv")).contains("played_at;player;"));
    }
};

SERPENTINE_TEST(HistoryCommandsTest)
#include "history_commands_test.moc"

#include "app/game/history/history_commands.h"
#include "app/game/history/reset_dialog.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace serpentine;
using namespace serpentine::samples;

class HistoryCommandsTest : public QObject {
    Q_OBJECT

    /// Starts the program again, on the same data folder.
    void launch() {
        cleanup();
        desk_.emplace(dir_->path());
        commands_ = new HistoryCommands(desk_->keeper, desk_->roster, &page_.emplace());
        connect(commands_, &HistoryCommands::finished, this,
                [this](const QString& words) { said_ = words; });
        page_->show();
    }

    template <typename Widget>
    Widget* child() const {
        return page_->findChild<Widget*>();
    }

    void click(const QString& name) {
        for (QAbstractButton* button : page_->findChildren<QAbstractButton*>())
            if (button->text().remove('&') == name)
                return button->click();
        QFAIL(qPrintable("No button is called " + name));
    }

    /// Waits for the command that is at work, and returns what it says.
    QString report() {
        if (!QTest::qWaitFor([this] { return !commands_->isBusy(); }, 60'000))
            return "nothing yet";
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return std::exchange(said_, {});
    }

    qint64 stored() const { return must(openStore(dir_->path()).games().count()); }
    bool canUndo() const { return deletions::canUndo(desk_->keeper.folders()); }

    void answer(const QString& question, const QString& button) {
        QTRY_VERIFY(child<QMessageBox>());
        QVERIFY2(child<QMessageBox>()->text().contains(question),
                 qUtf8Printable(child<QMessageBox>()->text()));
        click(button);
        QTRY_VERIFY(!child<QMessageBox>());
    }

    void chooseFile(const QString& name) {
        auto* field = child<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(dir_->filePath(name));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(!child<QFileDialog>());
    }

    std::optional<QTemporaryDir> dir_;
    std::optional<Desk> desk_;
    std::optional<QWidget> page_;
    HistoryCommands* commands_ = nullptr;
    QString said_;
    const QList<GameRecord> games_{game(30, 1, timed, "<b>Zoe</b>"), game(50, 2),
                                   game(7, 3, classic), game(10, 4)};

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void init() {
        must(openStore(dir_.emplace().path()).apply({.games = games_}));
        launch();
    }

    void cleanup() {
        page_.reset();
        desk_.reset();
    }

    void deletingAsksWithACountAndIsUndoneAfterARestart() {
        commands_->remove({games_[1].id, games_[3].id});
        answer("Delete 2 game", "Cancel");
        QCOMPARE(stored(), 4);
        commands_->remove({games_[1].id, games_[3].id});
        answer("Delete 2 game", "Delete");
        QCOMPARE(report(), "2 game(s) deleted.");
        QCOMPARE(stored(), 2);

        launch();
        commands_->undo();
        QCOMPARE(report(), "Ana got back 2 game(s).");
        QCOMPARE(stored(), 4);
        QVERIFY(!canUndo());
    }

    void aDeletionIsFinalAtOnceOrLater() {
        commands_->remove({games_[0].id});
        click("Delete for good");
        answer("unless you delete for good", "Delete");
        QCOMPARE(report(), "1 game(s) deleted.");
        QVERIFY(!canUndo());

        commands_->remove({games_[1].id});
        answer("Delete 1 game", "Delete");
        QCOMPARE(report(), "1 game(s) deleted.");
        QVERIFY(canUndo());
        commands_->purge();
        answer("gone for good", "Delete for Good");
        QCOMPARE(report(), "All that was deleted is gone for good.");
        QVERIFY(!canUndo());
    }

    void aNameWithADotGetsItsSuffixAndReplacesNothingUnasked() {
        const QString path = dir_->filePath("backup 10.03.sqlite");
        QVERIFY(write(path, "precious"));
        commands_->backUp();
        chooseFile("backup 10.03");
        answer("“backup 10.03.sqlite” already exists", "No");
        QCOMPARE(contents(path), "precious");
        chooseFile("backup 10.03");
        answer("already exists", "Yes");
        QVERIFY(report().contains("4 game(s)"));
        QVERIFY(contents(path).startsWith("SQLite"));
    }

    void resetsATableOrAPlayer() {
        commands_->resetGames(GameFilter::of(timed), "Timed");
        answer("“Timed”? This deletes 3 game", "Delete");
        QCOMPARE(report(), "3 game(s) deleted.");
        commands_->reset("Ana");
        QVERIFY(child<ResetDialog>()->accessibleDescription().contains("Goes: 1 game"));
        click("Reset");
        QCOMPARE(report(), "1 game(s) deleted.");
        QCOMPARE(stored(), 0);
    }

    void aResetSaysWhatGoesAndCanTakeProgressWithUndo() {
        desk_->roster.choose("Ana");
        desk_->roster.award("puzzles/first-light", 3);
        commands_->reset("Ana");
        const auto part = [this](int number) {
            return child<ResetDialog>()->accessibleDescription().section("Stays:", number, number);
        };
        QVERIFY(part(0).contains("3 game") && part(1).contains("3 star"));
        click("Their stars and badges too");
        QVERIFY(part(0).contains("3 star") && !part(1).contains("star"));
        click("Reset");
        QCOMPARE(report(), "3 game(s) deleted, with the stars and badges.");
        QCOMPARE(desk_->roster.stars("puzzles/first-light"), 0);

        launch();
        QCOMPARE(stored(), 1);
        commands_->undo();
        QCOMPARE(report(), "Ana got back 3 game(s) and 3 star(s).");
        QCOMPARE(desk_->roster.stars("puzzles/first-light"), 3);
    }

    void exportsBacksUpAndRestores() {
        commands_->exportCsv(GameFilter::of(timed));
        chooseFile("gems");
        QCOMPARE(report(), "3 game(s) saved.");
        QCOMPARE(contents(dir_->filePath("gems.csv")).count('\n'), 4);
        commands_->backUp();
        chooseFile("copy");
        QCOMPARE(report(), "The backup for <b>Zoe</b> and Ana holds 4 game(s) and the settings.");
        commands_->restore();
        chooseFile("copy.sqlite");
        QCOMPARE(report(), "All of that is here already.");
        Store store = openStore(dir_->path());
        must(deletions::reset(store, {.player = "Ana"}));
        commands_->restore();
        chooseFile("copy.sqlite");
        QCOMPARE(report(), "Ana got back 3 game(s).");
        commands_->restore();
        chooseFile("gems.csv");
        answer("gems.csv is damaged", "OK");
        QCOMPARE(stored(), 4);
    }

    void theExportHasTheSeparatorOfTheLocale() {
        if (QLocale::system().language() != QLocale::C)
            QSKIP("The desktop's own locale would decide");
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("pt_BR"));
        commands_->exportCsv({});
        chooseFile("all");
        QCOMPARE(report(), "4 game(s) saved.");
        QVERIFY(contents(dir_->filePath("all.csv")).contains("played_at;player;"));
    }
};

SERPENTINE_TEST(HistoryCommandsTest)
#include "history_commands_test.moc"

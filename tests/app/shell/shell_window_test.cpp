#include "app/data/history/game_words.h"
#include "app/ui/notice_bar.h"
#include "resources/theme/theme.h"
#include "tests/support/dropping.h"
#include "tests/support/in_region.h"
#include "tests/support/suite.h"
#include "tests/support/test_window.h"

#include <QComboBox>
#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPushButton>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

constexpr auto oneMoveBoard =
    "serpentine: gems 1\ntitle: <b>Mine</b>\nrefill: no\ngoal: clear\nboard:\n"
    ". . . .\n. . . .\n. . . .\nr r . r\n";
constexpr gems::Move winningMove{{3, 3}, {2, 3}};

void win(TestWindow& app) {
    app.settle();
    app.swap(winningMove);
    app.settle();
    QCOMPARE(app.screen(), Screen::GameOver);
}

Result<Launch, QString> launchOf(const TestWindow& app, const QString& arguments) {
    return LaunchOptions(("serpentine " + arguments).split(' ', Qt::SkipEmptyParts))
        .launch(app.catalogue);
}

} // namespace

class ShellWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void screensIgnoreEventsThatMeanNothingToThem() {
        Navigator navigator;
        navigator.pause();
        navigator.finish();
        navigator.back();
        QCOMPARE(navigator.current(), Screen::Home);
        navigator.startGame();
        navigator.go(route::Scores());
        navigator.resume();
        navigator.go(route::Replay());
        navigator.go(route::Scores());
        navigator.back();
        QCOMPARE(navigator.current(), Screen::Paused);
        navigator.finish();
        QCOMPARE(navigator.current(), Screen::Paused);
        navigator.home();
        QVERIFY(!navigator.holdsGame());
    }

    void theMenuOffersEveryModeOfTheCore() {
        const TestWindow app;
        const auto compare = [](const GameInfo& game, auto names) {
            QSet<QString> offered{boardMode};
            for (const ModeInfo& mode : game.modes)
                if (!mode.form || mode.isDuel)
                    offered << mode.id;
            for (const std::string_view name : names)
                QVERIFY2(offered.remove(QString::fromUtf8(name)), std::string(name).c_str());
            QVERIFY(offered.isEmpty());
            QVERIFY(!startSession(game.plugin->setupFor("tomorrow", 1)));
        };
        compare(app.gemsPlugin.info(), gems::modeNames);
        compare(app.snakePlugin.info(), snake::modeNames);
    }

    void theHistorySaysWhyOtherRulesAreRankedApart() {
        TestWindow app;
        const auto wordsOn = [&](const char* variant) {
            const GameRecord game{.id = QUuid::createUuid(),
                                  .table = {"gems", "timed", variant},
                                  .playedAt = QDateTime::currentDateTimeUtc()};
            app.store({game});
            app.screens.navigator().go(route::TopScores{game.table});
            QString words = GameWords::nameOf(game.table).details.join(u" · ");
            for (const QLabel* label : app.window.findChildren<QLabel*>())
                if (label->isVisible() && label->text().contains("their own list"))
                    words += ": " + label->text().section(" · ", -1).section(u',', 0, 0);
            return words;
        };
        QCOMPARE(wordsOn("rules=3 colours=7"), "Hard");
        QCOMPARE(wordsOn("7"),
                 "Hard · Earlier rules (version 1): These were played with earlier rules");
        QCOMPARE(wordsOn("rules=99 colours=7"),
                 "Hard · Newer rules (version 99): These were played in a newer Serpentine");
    }

    void aTitleIsNotCutAtItsOwnDots() {
        TestWindow app;
        const QByteArray board = QByteArray(oneMoveBoard).replace("<b>Mine</b>", "Up · Down · Out");
        app.screens.opener().openFile(app.writeFile("a.gems", board));
        QCOMPARE(app.catalogue.headingOf(app.gems()).title, "Up · Down · Out");
    }

    void everyModeCanBeReachedByClicking() {
        TestWindow app;
        for (const GameInfo* game : app.catalogue.games()) {
            for (const ModeInfo& mode : game->modes) {
                app.chooseMode(game->id + '/' + mode.id);
                if (auto* boards = app.find<QListView>())
                    QTest::mouseClick(boards->viewport(), Qt::LeftButton, {}, {40, 40});
                if (!mode.chapters.isEmpty())
                    app.click("stop/1");
                if (mode.form)
                    app.click(mode.isDuel ? "play" : "classic");
                QTRY_COMPARE(app.screen(), Screen::Playing);
                QCOMPARE(app.game().recording().setup.mode,
                         mode.form && !mode.isDuel ? "classic" : mode.id.toStdString());
                app.trigger("home");
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                app.pass(200ms);
                QVERIFY(!app.window.loop().isRunning());
            }
        }
    }

    void aPickIsActedOnOnlyAfterTheViewHasHandledTheClick() {
        TestWindow app({.game = "gems", .mode = "puzzle"});
        QTest::mouseClick(app.find<QListView>()->viewport(), Qt::LeftButton, {}, {40, 40});
        QCOMPARE(app.screen(), Screen::Picker);
        QTRY_COMPARE(app.screen(), Screen::Playing);
    }

    void theCommandLineNamesAGameOrIsRefused() {
        const TestWindow app;
        QVERIFY(launchOf(app, "")->game.isEmpty());
        QCOMPARE(launchOf(app, "--game Snake")->mode, "classic");
        QCOMPARE(launchOf(app, "--mode versus")->game, "snake");
        QCOMPARE(launchOf(app, "--mode puzzles")->mode, "puzzle");
        QCOMPARE(launchOf(app, "--seed 18446744073709551615")->seed, std::optional(UINT64_MAX));
        for (const char* wrong :
             {"--game chess", "--game snake --mode zen", "--seed x", "a b", "--what"})
            QVERIFY2(!launchOf(app, wrong), wrong);
    }

    void aCopiedSeedDealsTheSameGame() {
        TestWindow app({.game = "gems", .mode = "timed"});
        const Setup first = app.gems().setup();
        app.trigger("copySeed");
        app.trigger("home");
        app.trigger("playSeed");
        app.find<QLineEdit>()->paste();
        QTest::keyClick(app.find<QLineEdit>(), Qt::Key_Return);
        QVERIFY(app.gems().setup() == first);
    }

    void aDroppedBoardIsPlayed() {
        TestWindow app;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.writeFile("ação.gems", oneMoveBoard))});
        dropOn(app.window, QPoint(), Qt::CopyAction, data);
        QTRY_COMPARE(app.screen(), Screen::Playing);
        QCOMPARE(app.gems().design().title, "<b>Mine</b>");
    }

    void aBoardFromTheFinderIsPlayed() {
        TestWindow app;
        QFileOpenEvent opening(app.writeFile("ação.gems", oneMoveBoard));
        QCoreApplication::sendEvent(qApp, &opening);
        QTRY_COMPARE(app.screen(), Screen::Playing);
        QCOMPARE(app.gems().design().title, "<b>Mine</b>");
    }

    void aBadFileNamesItsLineAndLosesNoGame() {
        TestWindow app({.game = "gems", .mode = "zen"});
        app.screens.opener().openFile(
            app.writeFile("bad.gems", "serpentine: gems 1\ncolours: 99\nboard:\n"));
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("Line 2"));
        QCOMPARE(app.screen(), Screen::Paused);
    }

    void aTestPlayReturnsToTheEditorUnscored() {
        TestWindow app({.edit = true});
        app.screens.opener().openFile(
            app.writeFile("mine.gems", QByteArray(oneMoveBoard).replace("r r . r", "r r g r")));
        EditorPage& editor = app.screens.editor().page();
        app.press(Qt::Key_E);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right})
            for (int step = 0; step < 4; ++step)
                app.press(key);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Space);
        QVERIFY(editor.isModified());
        const AnyBoard drawn = editor.board();

        app.press(Qt::Key_F5);
        win(app);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.screen(), Screen::Editor);
        QVERIFY(editor.board() == drawn);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!editor.isModified());
        QVERIFY(app.storedGames().isEmpty());
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void theEditorsFirstFormIsAsCompactAsLaterOnes() {
        TestWindow app;
        app.click("editor");
        auto* editor = app.find<EditorPage>();
        const auto fieldHeight = [editor] {
            const auto fields = editor->findChildren<QWidget*>();
            return (*std::ranges::find(fields, "Title", &QWidget::accessibleName))
                ->sizeHint()
                .height();
        };
        const int first = fieldHeight();
        editor->edit(snake::Arena());
        QCOMPARE(first, fieldHeight());
    }

    void aTestPlayCanAddBots() {
        TestWindow app;
        app.click("editor");
        QVERIFY(!app.find("testBots"));
        app.find<EditorPage>()->edit(snake::openArena({16, 12}, snake::Edges::Wrap));
        app.find<QComboBox>("testBots")->setCurrentIndex(2);
        app.press(Qt::Key_F5);
        QVERIFY(app.snake().isMatch());
        QCOMPARE(app.snake().world().snakes().size(), 3U);
    }

    void unsavedWorkComesBackUnderItsName() {
        QTemporaryDir folder;
        const QString path = folder.filePath("mine.gems");
        AnyBoard drawn;
        {
            TestWindow app({.edit = true}, folder.path());
            QVERIFY(QFile::copy(app.writeFile("mine.gems", oneMoveBoard), path));
            app.screens.opener().openFile(path);
            app.press(Qt::Key_1);
            app.press(Qt::Key_Up);
            app.press(Qt::Key_Space);
            drawn = app.screens.editor().page().board();
        }
        TestWindow app({}, folder.path());
        const EditorPage& editor = app.screens.editor().page();
        QCOMPARE(app.screen(), Screen::Editor);
        QVERIFY(editor.isModified() && editor.board() == drawn);
        QVERIFY(isSameFile(editor.filePath(), path));
        // The first press of a number takes the first piece of its column, even if that is in hand.
        QCOMPARE(
            std::ranges::count(std::get<gems::Design>(drawn).cells, gems::Piece{gems::Kind::Gem}),
            4);
    }

    void thePositionOfAGameCanBeEdited() {
        TestWindow app({.game = "gems", .mode = "zen"});
        app.swap(app.gems().board().moves().front());
        app.trigger("editPosition");
        QCOMPARE(app.screen(), Screen::Editor);
        QVERIFY(std::get<gems::Design>(app.screens.editor().page().board()).cells ==
                app.gems().board().pieces());
    }

    void myBoardsKeepScoresByContent() {
        TestWindow app;
        QVERIFY(app.profile.folder.mkpath("boards"));
        for (const QByteArray& text :
             {QByteArray(oneMoveBoard), QByteArray(oneMoveBoard).replace("Mine", "Renamed"),
              QByteArray(oneMoveBoard).replace("r r . r", "b b . b")}) {
            app.writeFile("boards/mine.gems", text);
            app.click("menu");
            app.click("myBoards");
            QTRY_VERIFY(!app.profile.library.isReading());
            app.press(Qt::Key_Return);
            win(app);
            app.trigger("home");
        }
        const auto games = app.storedGames();
        QCOMPARE(games.size(), 3);
        QCOMPARE(games[1]["variant"], games[0]["variant"]);
        QVERIFY(games[2]["variant"] != games[0]["variant"]);
    }

    void aScoreThatCannotBeStoredIsReportedAndKept() {
        TestWindow app;
        QVERIFY(app.profile.folder.mkpath("scores.sqlite"));
        app.screens.opener().openFile(app.writeFile("mine.gems", oneMoveBoard));
        win(app);
        QVERIFY(app.find<NoticeBar>());
        app.click("home");
        app.screens.opener().openFile(app.scratch.filePath("mine.gems"));
        QVERIFY(app.profile.folder.rmdir("scores.sqlite"));
        win(app);
        QCOMPARE(app.storedGames().size(), 2);
        QVERIFY(app.profile.unfinished.list().isEmpty());
    }

    void aDamagedDatabaseIsSetAsideWithAMessage() {
        TestWindow app;
        app.writeFile("scores.sqlite", QByteArray(5000, 'x'));
        app.click("scores");
        QVERIFY(app.answer(QMessageBox::RejectRole).contains("scores-damaged-1.sqlite"));
    }

    void languageAndThemeChangeInTheMiddleOfAGame() {
        TestWindow app({.game = "gems", .mode = "zen"});
        const Session* session = &app.gems();
        app.trigger("settings");
        auto* language = app.find<QComboBox>("language");
        language->setCurrentIndex(language->findData("pt_BR"));
        QTRY_COMPARE(app.find<QPushButton>("resume")->text(), "Continuar");
        QTRY_COMPARE(app.find<QDialog>()->windowTitle(), "Configurações");
        QCOMPARE(QLocale().toString(1234),
                 regionIsInEnvironment ? "1.234" : QLocale::system().toString(1234));
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancelar");
        auto* theme = app.find<QComboBox>("theme");
        theme->setCurrentIndex(theme->findData("contrast"));
        QTRY_COMPARE(app.view().grab().toImage().pixelColor(5, 5), QColor(Qt::black));
        QCOMPARE(&app.gems(), session);

        app.profile.settings.restoreDefaults();
        QTRY_COMPARE(app.find<QPushButton>("resume")->text(), "Continue");
        QCOMPARE(Theme::of(app.view().palette()).kind, Theme::Kind::Light);
    }

    void theWindowRemembersItsSize() {
        QTemporaryDir folder;
        {
            TestWindow app({}, folder.path());
            app.window.resize(800, 640);
            app.window.close();
        }
        QCOMPARE(TestWindow({}, folder.path()).window.height(), 640);
    }
};

SERPENTINE_TEST(ShellWindowTest)
#include "shell_window_test.moc"

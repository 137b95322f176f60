#include "app/screens/library/library_page.h"
#include "app/screens/library/library_view.h"
#include "app/ui/pad_navigation.h"
#include "core/base/limits.h"
#include "resources/files/board_file.h"
#include "tests/app/screens/library/shelves.h"
#include "tests/support/dropping.h"
#include "tests/support/release_folder.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QThread>

using namespace serpentine;

class LibraryWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deletingForGoodAsksAndLeavesNothingInTheTrash() {
        Shelves app;
        app.visit();
        for (const bool agree : {false, true}) {
            app.on("Drafts", Qt::Key_Delete, Qt::ShiftModifier);
            QVERIFY(app.answer(agree ? QMessageBox::DestructiveRole : QMessageBox::RejectRole)
                        .contains("“Drafts” for good"));
            QCOMPARE(QFile::exists(app.path("Drafts/deep.gems")), !agree);
        }
        QVERIFY(filesUnder(app.profile.roster.folders().trash()).isEmpty());
        QVERIFY(!app.find("undo")->isEnabled());
    }

    /// A view asks this when it copies with no current row.
    void noRowHasNoText() {
        Shelves app;
        app.visit();
        QVERIFY(app.tiles().model()->data({}).isNull());
    }

    void everyFileIsListedAndCanBeSearchedAndSorted() {
        Shelves app;
        app.writeFile("boards/broken.gems", "serpentine: gems 1\nmovs: 3\nboard:\n");
        app.writeFile("boards/picture.png", "\x89PNG");
        app.visit();
        QCOMPARE(app.shown(),
                 QStringList({"Drafts", "board 1", "Board 2", "broken.gems", "Nameless"}));
        QVERIFY(app.shown(Qt::AccessibleTextRole)[3].contains(
            "Line 2: There is no setting called “movs”"));
        app.find<QComboBox>("order")->setCurrentText("By author");
        QCOMPARE(app.shown().mid(1, 2), QStringList({"Nameless", "Board 2"}));
        app.find<QLineEdit>("search")->setText("ARVORE");
        QCOMPARE(app.shown(), QStringList{"Árvore"});
        app.press(Qt::Key_Escape);
        app.on("Drafts", Qt::Key_Return);
        QCOMPARE(app.shown(), QStringList{"Árvore"});
        app.press(Qt::Key_Escape);
        QCOMPARE(app.tiles().currentIndex().data().toString(), "Drafts");
    }

    void aBoardGoesByItsFilesNameAndShowsItsResults() {
        Shelves app;
        app.visit();
        app.on("Nameless", Qt::Key_Return);
        QVERIFY(app.panelText().startsWith("Nameless"));
        app.win();
        QCOMPARE(app.storedGames().value(0)["board_title"].toString(), "Nameless");
        app.click("library");
        QTRY_COMPARE(app.shown(Qt::AccessibleTextRole).last(), "Nameless, Ana, 3 stars, Best 60");
        QCOMPARE(app.tiles().currentIndex().data().toString(), "Nameless");
        for (const char* order : {"Most stars", "Best score"}) {
            app.find<QComboBox>("order")->setCurrentText(order);
            QCOMPARE(app.shown()[1], "Nameless");
        }
    }

    void everyChangeCanBeUndone() {
        Shelves app;
        const QByteArray commented = contentsOf(app.path("a.gems")) + "// mine\n";
        app.writeFile("boards/a.gems", commented);
        app.visit();
        const QStringList before = app.shown();
        app.on("board 1", Qt::Key_F2);
        app.giveName("b");
        QVERIFY(contentsOf(app.path("b 2.gems")).contains("// mine\ntitle: b\n"));
        app.on("b", Qt::Key_D, Qt::ControlModifier);
        app.on("b", Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        app.giveName("../Old");
        app.drag("Board 2", "Old");
        QVERIFY(QFile::exists(app.path("Old/b.gems")));
        app.on("Drafts", Qt::Key_Delete);
        QCOMPARE(app.shown(), QStringList({"Old", "b", "b (copy)", "Nameless"}));
        QVERIFY(!QFile::exists(app.path("Drafts")));
        QCOMPARE(app.lastAnnouncement(), "Deleted “Drafts”.");

        for (int step = 0; step < 5; ++step)
            app.click("undo");
        QCOMPARE(app.shown(), before);
        QCOMPARE(contentsOf(app.path("a.gems")), commented);
        QVERIFY(QFile::exists(app.path("Drafts/deep.gems")));
        QVERIFY(!app.find("undo")->isEnabled());
    }

    /// Windows moves nothing that is open.
    void aFolderIsChangedWhileItIsBeingRead() {
        Shelves app;
        for (int number = 0; number < 100; ++number)
            app.put(QString("Drafts/%1.gems").arg(number), tinyPuzzle("Draft"));
        Library& library = app.profile.library;
        const LibraryItem drafts{.path = app.path("Drafts"), .kind = LibraryItem::Kind::Folder};
        for (int wait = 0; wait < 10'000; wait += 50) {
            library.refresh();
            QThread::usleep(wait);
            QVERIFY(library.remove({drafts}));
            QVERIFY(library.undo());
        }
        QVERIFY(app.waitUntil([&library] { return !library.isReading(); }));
        QCOMPARE(library.items().value_or(QList<LibraryItem>()).size(), 105);
    }

    void neitherAMoveNorAnUndoReplacesAFile() {
        Shelves app;
        app.put("Drafts/a.gems", tinyPuzzle("Other"));
        app.visit();
        app.drag("board 1", "Drafts");
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("already something called “a.gems”"));
        app.on("board 1", Qt::Key_Delete);
        app.put("a.gems", tinyPuzzle("Newer"));
        app.click("undo");
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("trash"));
        QVERIFY(app.shown().contains("Newer"));
        QCOMPARE(boardTitle(openBoard(app.path("Drafts/a.gems"))->board), "Other");
    }

    void aPackIsMadeAndOrderedByDraggingAndByKeyboard() {
        Shelves app;
        app.visit();
        app.drag("Board 2", "board 1");
        app.namePack("Trio");
        app.on("Nameless", Qt::Key_P, Qt::ControlModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        app.on("Trio", Qt::Key_F4);
        QCOMPARE(app.shown(), QStringList({"board 1", "Board 2", "Nameless"}));
        app.on("Nameless", Qt::Key_Left, Qt::ControlModifier);
        app.press(Qt::Key_Left, Qt::ControlModifier);
        app.press(Qt::Key_Left, Qt::ControlModifier);
        app.drag("board 1", "Board 2");
        QCOMPARE(app.shown(), QStringList({"Nameless", "Board 2", "board 1"}));
        app.on("Board 2", Qt::Key_Delete);
        app.find<QCheckBox>("unlocks")->click();
        QVERIFY(
            app.packIn("Trio.pack") ==
            (Pack{"Trio", "", true, {tinyPuzzle("Nameless", 6, "Ana"), tinyPuzzle("board 1", 5)}}));
        QCOMPARE(QDir(app.path({})).entryList(QDir::Files), QStringList{"Trio.pack"});
        QCOMPARE(filesUnder(app.profile.roster.folders().trash()).size(), 4);
    }

    void aPackGetsAGreetingAndIsShared() {
        Shelves app;
        const Pack plain{.title = "Gift", .boards = {tinyPuzzle("One"), tinyPuzzle("Two")}};
        app.put("gift.pack", plain);
        app.visit();
        BoardOrPack shared;
        connect(app.find<LibraryPage>(), &LibraryPage::shareRequested, this,
                [&shared](const BoardOrPack& content) { shared = content; });
        app.on("Nameless", Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(shared == BoardOrPack(tinyPuzzle("Nameless", 6, "Ana")));
        app.click("close");

        app.on("Gift", Qt::Key_F4);
        app.click("greet");
        app.find<QDialog>()->activateWindow();
        QTRY_VERIFY(app.find("greeting")->hasFocus());
        app.find<QLineEdit>("greeting")->insert(QString(limits::textCharacters + 1, u'x'));
        QCOMPARE(app.find<QLineEdit>("greeting")->text(), "");
        QVERIFY(app.find("tooLong"));
        app.find<QLineEdit>("greeting")->insert(" Happy  birthday! ");
        QVERIFY(!app.find("tooLong"));
        app.find<QLineEdit>("closing")->setText("<b>Cake");
        for (const PadButton button : {PadButton::X, PadButton::X, PadButton::X, PadButton::Right,
                                       PadButton::Right, PadButton::Right, PadButton::A})
            navigateBy(button);
        app.click("done");
        Pack greeted = plain;
        greeted.note = "Happy birthday!";
        greeted.closing = "<b>Cake";
        greeted.scenery = Landscape::Sea;
        QVERIFY(app.packIn("gift.pack") == greeted);
        app.click("share");
        QVERIFY(shared == BoardOrPack(greeted));
        QTest::keyClicks(app.find("playerName"), "Rui");
        app.click("go");
        QTRY_VERIFY(app.find("copyMessage"));
        app.click("copyMessage");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("“Gift” by Rui"));
        app.click("close");
        app.click("undo");
        QVERIFY(app.packIn("gift.pack") == plain);
    }

    void theBoardThatWasMadeFirstComesFirstInAPack() {
        Shelves app;
        for (int age = 0; const char* name : {"Nameless.GEMS", "a.gems", "b.gems"}) {
            QFile file(app.path(name));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(--age),
                                     QFile::FileModificationTime));
        }
        app.trigger("myBoards");
        QCOMPARE(app.shown(), QStringList({"Drafts", "Nameless", "board 1", "Board 2"}));
        app.tiles().selectAll();
        app.tiles().selectionModel()->select(app.tiles().model()->index(0, 0),
                                             QItemSelectionModel::Deselect);
        QStringList titles;
        connect(app.find<LibraryPage>(), &LibraryPage::shareRequested, this,
                [&titles](const BoardOrPack& pack) {
                    for (const AnyBoard& board : boardsIn(pack))
                        titles << boardTitle(board);
                });
        app.click("share");
        QCOMPARE(titles, QStringList({"Board 2", "board 1", "Nameless"}));
    }

    void theNewMenuPastes() {
        Shelves app;
        app.visit();
        QGuiApplication::clipboard()->setText(shareCode(AnyBoard(tinyPuzzle("One", 3)))->text);
        for (QAction* action : app.window.findChildren<QAction*>())
            if (action->text() == u"Paste a Friend's Board")
                action->trigger();
        QVERIFY(QFile::exists(app.path("One.gems")));
    }

    void aPastedPackIsKeptAndUnlocksInOrder() {
        Shelves app;
        const AnyBoard endless = gems::Design{.title = "Endless"};
        app.paste("> " + shareCode(Pack{"Gift",
                                        "Ana",
                                        true,
                                        {tinyPuzzle("One", 3), tinyPuzzle("Two", 4), endless,
                                         tinyPuzzle("Four", 5)}})
                             ->text);
        QVERIFY(QFile::exists(app.path("Gift.pack")));
        const auto openBoards = [&app] {
            const QAbstractItemModel& list = *app.find<QListView>()->model();
            int count = 0;
            for (int row = 0; row < list.rowCount(); ++row)
                count += list.index(row, 0).flags().testFlag(Qt::ItemIsEnabled) ? 1 : 0;
            return count;
        };
        QCOMPARE(openBoards(), 1);
        app.press(Qt::Key_Return);
        app.win();
        app.click("next");
        QVERIFY(app.panelText().startsWith("Two"));
        app.win();
        app.click("choose");
        QCOMPARE(openBoards(), 4);
    }

    void aBoardIsPlayedFromAMessageInTheMenu() {
        Shelves app;
        const QString message = "Hello\n```\n" + boardText(tinyPuzzle("Sent")) + "```";
        app.paste(shareCode(tinyPuzzle("Sent"))->text.chopped(3));
        QVERIFY(app.answer(QMessageBox::AcceptRole).contains("cut short"));
        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.paste(message);
        QCOMPARE(app.gems().design().title, "Sent");

        app.trigger("home");
        QMimeData dropped;
        dropped.setText(message);
        dropOn(app.window, {9, 9}, Qt::CopyAction, dropped);
        QTRY_COMPARE(app.screen(), Screen::Playing);
        QCOMPARE(QDir(app.path({})).entryList({"Sent*"}), QStringList{"Sent.gems"});
    }

    void anArenaOfOnesOwnEarnsStarsByItsMarks() {
        for (const auto& [marks, stars] :
             {std::pair("", 3), {"two-stars: 9\nthree-stars: 2\n", 2}, {"two-stars: 2\n", 1}}) {
            Shelves app;
            const AnyBoard arena =
                *boardFromText(QString("serpentine: arena 2\ngoal: "
                                       "1\n%1board:\n........\n...>..*.\n........\n........")
                                   .arg(marks));
            app.paste(boardText(arena));
            app.steer(Direction::Right);
            QVERIFY(app.passUntil([&app] { return app.screen() == Screen::GameOver; }));
            QCOMPARE(app.profile.roster.stars(Player::ownBoard(boardFingerprint(arena))), stars);
        }
    }
};

SERPENTINE_TEST(LibraryWindowTest)
#include "library_window_test.moc"

#include "app/screens/library/library_page.h"
#include "core/base/random.h"
#include "tests/app/screens/library/shelves.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTabBar>

using namespace serpentine;

namespace {

/// My Boards and the editor together.
class Workshop : public Shelves {
public:
    EditorPage& editor() { return screens.editor().page(); }
    QTabBar& tabs() { return *editor().findChild<QTabBar*>("openBoards"); }

    /// Opens a board from My Boards, and turns it over.
    AnyBoard editAndChange(const QString& title) {
        on(title, Qt::Key_F4);
        press(Qt::Key_Y);
        return editor().board();
    }

    void save() { editor().fileActions().at(2)->trigger(); }

    /// Every folder, file and board of a pack.
    QList<LibraryItem> everything() const {
        QList<LibraryItem> items;
        for (const LibraryItem& item : profile.library.list()) {
            items << (item.kind == LibraryItem::Kind::Folder ? item : readItem(item));
            if (const auto pack = packToChange(item.path))
                for (int place = 0; const AnyBoard& board : pack->boards)
                    items << describedBy({.path = item.path, .place = place++}, board);
        }
        std::ranges::sort(items, {}, &LibraryItem::key);
        return items;
    }

    /// Does one thing that My Boards can do. Some are refused, as they would be there.
    void rearrange(Random& random) {
        Library& library = profile.library;
        const QList<LibraryItem> items = everything();
        const int deed = random.below(7);
        if (items.isEmpty() || (deed == 0 && !library.lastStep().isEmpty()))
            return static_cast<void>(library.undo());
        const LibraryItem& item = items[random.below(static_cast<int>(items.size()))];
        const LibraryItem& other = items[random.below(static_cast<int>(items.size()))];
        const QString folder =
            other.kind == LibraryItem::Kind::Folder ? other.path : library.root();
        const QString name = "Name " + QString::number(random.below(3));
        if (item.place >= 0)
            return rearrangePack(item, deed, folder, name);
        if (deed == 1)
            static_cast<void>(library.remove({item}));
        else if (deed == 2)
            static_cast<void>(library.move({item}, folder));
        else if (deed == 3 || item.kind != LibraryItem::Kind::Board)
            static_cast<void>(library.rename(item, name));
        else if (other.kind == LibraryItem::Kind::Pack || other.place >= 0)
            QVERIFY(library.addToPack(other, {item}));
        else
            QVERIFY(library.makePack({name.toStdString()}, {item}, folder));
    }

private:
    void rearrangePack(const LibraryItem& item, int deed, const QString& folder,
                       const QString& name) {
        Library& library = profile.library;
        if (deed <= 2) {
            QVERIFY(deed == 1 ? library.removeFromPack({item})
                              : library.takeOutOfPack({item}, folder));
            return;
        }
        Pack pack = *packToChange(item.path);
        if (deed == 3)
            pack.boards[item.place] = std::get<AnyBoard>(withTitle(*item.cover, name));
        else
            std::swap(pack.boards[item.place], pack.boards.front());
        QVERIFY(library.rewrite(item.path, pack, "Changed"));
    }
};

int coloursOf(const AnyBoard& board) {
    return std::get<gems::Design>(board).colours;
}

} // namespace

class LibraryEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoardThatIsOpenGoesIntoAPackAndIsSavedThere() {
        Workshop app;
        app.writeFile("boards/a.gems", contentsOf(app.path("a.gems")) + "// mine\n");
        app.visit();
        const AnyBoard changed = app.editAndChange("board 1");
        app.visit();
        app.drag("board 1", "Board 2");
        app.namePack("Gift");
        app.on("Gift", Qt::Key_F4);
        app.on("board 1", Qt::Key_F4);
        QCOMPARE(app.tabs().count(), 1);
        QVERIFY(app.window.windowTitle().startsWith("Gift › board 1"));
        app.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.packIn("Gift.pack").boards[1] == changed);
        QVERIFY(contentsOf(app.path("Gift.pack")).contains("// mine\n"));
        QVERIFY(!QFile::exists(app.path("a.gems")));
        // Undoing the pack would bring back the board as it was before the save.
        QVERIFY(!app.profile.library.undo());
        QVERIFY(app.packIn("Gift.pack").boards[1] == changed);
    }

    void aRenamedBoardKeepsItsTabAndItsChanges() {
        Workshop app;
        app.visit();
        const AnyBoard changed = app.editAndChange("board 1");
        app.visit();
        app.on("board 1", Qt::Key_F2);
        app.giveName("Cake");
        app.on("Cake", Qt::Key_F4);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(app.tabs().count(), 1);
        QVERIFY(openBoardOrPack(app.path("Cake.gems"))->content == withTitle(changed, "Cake"));
        QVERIFY(!QFile::exists(app.path("a.gems")));
    }

    void deletingClosesATabUnlessItHasUnsavedWork() {
        Workshop app;
        app.visit();
        app.on("Board 2", Qt::Key_F4);
        app.visit();
        const AnyBoard changed = app.editAndChange("board 1");
        const AnyBoard stored = openBoard(app.path("a.gems"))->board;
        app.visit();
        for (const char* title : {"Board 2", "board 1"})
            app.on(title, Qt::Key_Delete);
        QCOMPARE(app.tabs().count(), 1);
        QVERIFY(app.editor().board() == changed && app.editor().filePath().isEmpty());

        // As a backup would bring it back.
        app.put("Drafts/a.gems", stored);
        app.screens.editor().editFile(app.path("Drafts/a.gems"));
        QCOMPARE(app.tabs().count(), 1);
        QVERIFY(app.editor().board() == changed && app.editor().isModified());
    }

    void sharingFromMyBoardsWarnsOfUnsavedChanges() {
        Workshop app;
        app.put("gift.pack",
                Pack{.title = "Gift", .boards = {tinyPuzzle("One"), tinyPuzzle("Two")}});
        app.visit();
        app.on("Gift", Qt::Key_F4);
        const AnyBoard changed = app.editAndChange("Two");
        app.editor().edit(tinyPuzzle("Other"));
        app.trigger("myBoards");
        const QSignalSpy shared(app.find<LibraryPage>(), &LibraryPage::shareRequested);
        app.click("share");
        QVERIFY(app.answer(QMessageBox::ActionRole).contains("not saved"));
        QCOMPARE(shared.size(), 1);
        while (auto* dialog = app.find<QDialog>())
            dialog->reject();
        app.click("share");
        app.answer(QMessageBox::AcceptRole);
        QCOMPARE(app.screen(), Screen::Editor);
        QVERIFY(app.editor().board() == changed);
    }

    void aNewBoardIsSignedByWhoeverIsPlaying() {
        Workshop app;
        app.trigger("editor");
        app.profile.roster.add("Rui");
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.giveName("a");
        QCOMPARE(authorOf(openBoard(app.path("a 2.gems"))->board), "Rui");
    }

#ifndef Q_OS_WIN
    void aBoardOpenedThroughALinkFollowsItsFile() {
        Workshop app;
        const QString link = app.scratch.filePath("link.gems");
        QVERIFY(QFile::link(app.path("a.gems"), link));
        app.screens.editor().editFile(link);
        app.visit();
        QCOMPARE(app.shown().count("board 1"), 1);
        app.drag("board 1", "Drafts");
        QVERIFY(isSameFile(app.editor().filePath(), app.path("Drafts/a.gems")));
    }
#endif

    /// The four boards are told apart by their numbers of colours.
    void whateverMyBoardsDoesEachTabSavesIntoItsOwnBoard() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Workshop app;
            Random random(seed);
            for (const LibraryItem& item : app.everything())
                if (item.cover) {
                    app.screens.editor().editFile(item.path);
                    app.press(Qt::Key_Y);
                }
            app.trigger("home");
            for (int step = 0; step < 25; ++step)
                app.rearrange(random);
            const QList<LibraryItem> before = app.everything();
            for (const LibraryItem& item : before) {
                if (item.kind != LibraryItem::Kind::Board)
                    continue;
                QVERIFY(app.editor().openFile(item.path, item.place));
                QVERIFY(app.editor().isModified());
                QCOMPARE(coloursOf(app.editor().board()), coloursOf(*item.cover));
                QCOMPARE(boardTitle(app.editor().board()), boardTitle(*item.cover));
                app.save();
                QVERIFY(!app.editor().isModified() && !QApplication::activeModalWidget());
                QVERIFY(boardsIn(openBoardOrPack(item.path)->content)[std::max(item.place, 0)] ==
                        app.editor().board());
            }
            QCOMPARE(app.tabs().count(), 4);
            QCOMPARE(app.everything().size(), before.size());
        }
    }
};

SERPENTINE_TEST(LibraryEditingTest)
#include "library_editing_test.moc"

#include "resources/files/file_writing.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QTabBar>

using namespace serpentine;

namespace {

/// Each number gives another title and another fingerprint.
AnyBoard yardNumber(int number) {
    return boardOf(QString("serpentine: arena 1\ntitle: Yard %1\ngoal: %1\nboard:\n"
                           ">...\n....\n....\n....")
                       .arg(number));
}

/// An editor with a pack of three boards in My Boards.
class GiftEditor : public EditorDriver {
public:
    GiftEditor() {
        makeFolder(path("boards"));
        putPack({yardNumber(1), yardNumber(2), yardNumber(3)});
    }

    void putPack(const std::vector<AnyBoard>& boards) const {
        QVERIFY(saveBoard(Pack{.title = "Gift", .boards = boards}, file));
    }

    std::vector<AnyBoard> packed() const {
        return std::get<Pack>(openBoardOrPack(file)->content).boards;
    }

    /// Opens a board of the pack, draws on it, and returns the result.
    AnyBoard change(int index, const QString& cell = "c3") const {
        page().openFile(file, index);
        click(cell);
        return page().board();
    }

    int tabs() const { return page().findChild<QTabBar*>("openBoards")->count(); }

    const QString file = path("boards/gift.pack");
};

using Boards = std::vector<AnyBoard>;

} // namespace

class EditorPlacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoBoardsOfAPackAreSavedIntoItWithItsComments() {
        GiftEditor editor;
        const QByteArrayList comments{"# of the pack\n", "# hint\n", "// among rows\n", "# best\n"};
        QByteArray text = contentsOf(editor.file);
        text.replace("title: Gift\n", "title: Gift\n" + comments[0]);
        text.replace("title: Yard 2\n", "title: Yard 2\n" + comments[3]);
        QVERIFY(writeText(editor.file, (text + comments[1] + comments[2]).toStdString()));

        const AnyBoard first = editor.change(0);
        const AnyBoard last = editor.change(2);
        QCOMPARE(editor.page().documentName(), "Gift › Yard 3");
        editor.press("Ctrl+S");
        QVERIFY(editor.page().openFile(editor.file, 0));
        editor.press("Ctrl+S");
        QCOMPARE(editor.tabs(), 2);
        QVERIFY(editor.packed() == Boards({first, yardNumber(2), last}));
        QVERIFY(!editor.page().hasUnsavedWork() && editor.messages.isEmpty());
        QCOMPARE(QDir(editor.path("boards")).entryList(QDir::Files), QStringList{"gift.pack"});
        for (const QByteArray& comment : comments)
            QCOMPARE(contentsOf(editor.file).count(comment), 1);
    }

    void aBoardIsFoundInAPackThatAnotherProgramHasArranged() {
        GiftEditor editor;
        const AnyBoard drawn = editor.change(0);
        editor.putPack({yardNumber(4), yardNumber(3), yardNumber(1), yardNumber(1)});
        editor.press("Ctrl+S");
        QVERIFY(editor.packed() == Boards({yardNumber(4), yardNumber(3), drawn, yardNumber(1)}));
        QCOMPARE(editor.messages, QStringList());
    }

    void anOutsideChangeToTheBoardItselfIsReloadedOrAskedAbout() {
        GiftEditor editor;
        editor.page().openFile(editor.file, 1);
        const auto renamed = std::get<AnyBoard>(withTitle(yardNumber(2), "Theirs"));
        editor.putPack({renamed, yardNumber(1)});
        QTRY_COMPARE(editor.page().documentName(), "Gift › Theirs");
        const AnyBoard drawn = editor.change(0);
        editor.putPack({yardNumber(1), yardNumber(2), yardNumber(5)});
        editor.answer("Replace");
        editor.choose("Save");
        QVERIFY(editor.messages.value(0).contains("would replace"));
        QVERIFY(editor.packed() == Boards({yardNumber(1), drawn, yardNumber(5)}));
    }

    void aBoardThatHasLeftItsPackReplacesNoOther() {
        GiftEditor editor;
        const AnyBoard drawn = editor.change(0);
        // The board that takes its place plays alike.
        const Boards rest{std::get<AnyBoard>(withTitle(yardNumber(1), "Twin"))};
        editor.putPack({yardNumber(1), rest[0]});
        editor.page().catchUpWithFiles();
        editor.putPack(rest);
        editor.giveTitle({});
        editor.choose("Save");
        QVERIFY(editor.packed() == rest);
        QVERIFY(openBoard(editor.path("boards/Yard 1.arena"))->board == drawn);
    }

    void recoveredWorkGoesBackIntoItsPack() {
        GiftEditor editor;
        const AnyBoard drawn = editor.change(2);
        editor.replacePage(editor.makePage());
        editor.putPack({yardNumber(3), yardNumber(1), yardNumber(2)});
        editor.page().openFile(editor.file, 0);
        editor.answer("Recover");
        QTRY_VERIFY(editor.page().isModified());
        editor.press("Ctrl+S");
        QVERIFY(editor.packed() == Boards({drawn, yardNumber(1), yardNumber(2)}));
        QCOMPARE(editor.tabs(), 1);
    }

    void savingABoardOffersToChangeItsCopyInAPack() {
        for (const bool agree : {false, true}) {
            GiftEditor editor;
            QVERIFY(saveBoard(yardNumber(2), editor.path("loose.arena")));
            editor.open(editor.path("loose.arena"));
            editor.click("c3");
            editor.answer(agree ? QMessageBox::Yes : QMessageBox::No);
            editor.press("Ctrl+S");
            QVERIFY(editor.messages.value(0).endsWith("Gift"));
            QVERIFY(editor.packed()[1] == (agree ? editor.page().board() : yardNumber(2)));
        }
    }

    void aBoardOfAPackSharesThePackAsItStands() {
        GiftEditor editor;
        editor.page().setAuthor("Rui");
        BoardOrPack shared;
        connect(&editor.page(), &EditorPage::shareRequested, this,
                [&shared](const BoardOrPack& content) { shared = content; });
        const AnyBoard first = editor.change(0);
        const AnyBoard last = editor.change(2);
        editor.press("Ctrl+Shift+C");
        QVERIFY(shared == BoardOrPack(Pack{"Gift", "Rui", false, {first, yardNumber(2), last}}));
        QVERIFY(editor.packed()[0] == yardNumber(1));
    }

    void aNewBoardIsNamedAndSavedBeforeItIsShared() {
        EditorDriver editor;
        editor.page().setAuthor("Rui");
        QList<BoardOrPack> shared;
        connect(&editor.page(), &EditorPage::shareRequested, this,
                [&shared](const BoardOrPack& content) { shared << content; });
        editor.page().edit(yardNumber(7));
        editor.clickButton("Share");
        QVERIFY(shared.isEmpty());

        editor.giveTitle("For Ana");
        editor.clickButton("Share");
        editor.clickButton("Share");
        const BoardOrPack kept = openBoard(editor.path("boards/For Ana.arena"))->board;
        QCOMPARE(titleOf(kept) + authorOf(kept), "For AnaRui");
        QVERIFY(shared == (QList{kept, kept}));
    }

    void savingOverAnOpenFileLeavesItOneTabAndLosesNothing() {
        for (const bool modified : {false, true}) {
            GiftEditor editor;
            const QString path = editor.path("a.arena");
            QVERIFY(saveBoard(yardNumber(8), path));
            editor.open(path);
            if (modified)
                editor.click("c3");
            const AnyBoard other = editor.page().board();
            editor.page().edit(yardNumber(9));
            editor.chooseFile(editor.path("a"));
            editor.answer(QMessageBox::Yes);
            editor.press("Ctrl+Shift+S");
            QCOMPARE(editor.page().filePath(), path);
            QCOMPARE(editor.tabs(), modified ? 2 : 1);
            editor.press("Ctrl+Tab");
            QCOMPARE(editor.page().filePath(), modified ? "" : path);
            QVERIFY(editor.page().board() == (modified ? other : yardNumber(9)));
        }
    }

    void aFileThatAnotherProgramHasMovedKeepsItsTab() {
        GiftEditor editor;
        QVERIFY(saveBoard(yardNumber(8), editor.path("a.arena")));
        editor.open(editor.path("a.arena"));
        editor.click("c3");
        const AnyBoard drawn = editor.page().board();
        QVERIFY(QFile::rename(editor.path("a.arena"), editor.path("b.arena")));
        editor.open(editor.path("b.arena"));
        editor.press("Ctrl+S");
        QCOMPARE(editor.tabs(), 1);
        QVERIFY(openBoard(editor.path("b.arena"))->board == drawn);
        QVERIFY(!QFile::exists(editor.path("a.arena")));
    }
};

SERPENTINE_TEST(EditorPlacesTest)
#include "editor_places_test.moc"

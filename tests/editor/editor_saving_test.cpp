#include "resources/files/shipped_boards.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QSignalSpy>

using namespace serpentine;

namespace {

const QString small = ">.../..../..../....";

void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

QByteArray read(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class EditorSavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savesIntoMyBoardsAndReopens() {
        EditorDriver editor;
        editor.editArena(small, "title: Up/down?\n");
        editor.drag("a3", "d3");
        const AnyBoard drawn = editor.page().board();
        const QSignalSpy saved(&editor.page(), &EditorPage::saved);
        editor.giveTitle({});
        editor.press("Ctrl+S");
        const QString path = editor.path("boards/Up down.arena");
        QCOMPARE(editor.page().filePath(), path);
        QCOMPARE(saved.size(), 1);
        QVERIFY(!editor.page().isModified());

        editor.replacePage(editor.makePage());
        editor.choose(QDir::toNativeSeparators(path));
        QVERIFY(editor.page().board() == drawn);
        QCOMPARE(editor.page().documentName(), "Up down.arena");
    }

    void aNewBoardIsSignedAndNeverReplacesAFile() {
        EditorDriver editor;
        editor.page().setAuthor("Rui");
        for (const auto& [header, file, author] :
             {std::tuple("", "boards/Cake.arena", "Rui"),
              {"author: Ana\n", "boards/Cake 2.arena", "Ana"}}) {
            editor.editArena(small, header);
            editor.giveTitle(" Cake ");
            editor.press("Ctrl+S");
            QCOMPARE(editor.page().filePath(), editor.path(file));
            QCOMPARE(editor.arena().title, "Cake");
            QCOMPARE(editor.arena().author, author);
            QVERIFY(openBoard(editor.path(file))->board == editor.page().board());
            QVERIFY(!editor.page().isModified());
        }
    }

    void aDotInTheNameKeepsTheSuffixAndStillAsksBeforeReplacing() {
        EditorDriver editor;
        const QString path = editor.path("level 1.5.gems");
        write(path, "precious");
        editor.chooseFile(editor.path("level 1.5"));
        editor.answer(QMessageBox::No);
        editor.press("Ctrl+Shift+S");
        QCOMPARE(read(path), "precious");
        editor.chooseFile(editor.path("level 1.5"));
        editor.answer(QMessageBox::Yes);
        editor.press("Ctrl+Shift+S");
        QCOMPARE(editor.page().filePath(), path);
    }

    void asksBeforeDiscarding() {
        EditorDriver editor;
        editor.click("a8");
        const AnyBoard drawn = editor.page().board();
        editor.answer(QMessageBox::Cancel);
        editor.press("Ctrl+W");
        editor.answer(QMessageBox::Save); // The question for a title is then cancelled.
        editor.press("Ctrl+W");
        QVERIFY(editor.page().board() == drawn);
        editor.answer(QMessageBox::Discard);
        editor.press("Ctrl+W");
        QVERIFY(editor.page().board() != drawn && !editor.page().isModified());
    }

    void aFileThatIsOpenAlreadyKeepsItsTabAndItsChanges() {
        EditorDriver editor;
        editor.chooseFile(editor.path("a.gems"));
        editor.press("Ctrl+Shift+S");
        editor.click("a8");
        const AnyBoard drawn = editor.page().board();
        editor.page().edit(snake::Arena{});
        QVERIFY(editor.open(editor.path("a.gems")));
        QVERIFY(editor.page().board() == drawn && editor.page().isModified());
    }

    void aFailedSaveKeepsTheWorkAndSaysWhy() {
        EditorDriver editor;
        editor.giveTitle({});
        editor.press("Ctrl+S");
        editor.click("a8");
        QVERIFY(QDir(editor.path("boards")).removeRecursively());
        editor.answer(QMessageBox::Save);
        QVERIFY(!editor.mayDiscard());
        QVERIFY(editor.page().isModified());
        const auto saved = saveBoard(editor.page().board(), editor.page().filePath());
        QVERIFY(editor.messages.last().endsWith(saved.error()));
    }

    void aBadFileLeavesTheDocumentAlone() {
        EditorDriver editor;
        editor.editArena(small);
        write(editor.path("bad.arena"),
              "serpentine: arena 1\nspeed: warp\nboard:\n....\n....\n....\n....");
        QVERIFY(!editor.open(editor.path("bad.arena")));
        QVERIFY(editor.messages.value(0).contains("warp"));
        QCOMPARE(editor.picture(), small);
    }

    void anImportIsNeverSavedOverItsOriginal() {
        EditorDriver editor;
        const QByteArray level = "start\n#####\n#   #\n#   #\n#####\nend\n";
        write(editor.path("box.nsnake"), level);
        QVERIFY(editor.open(editor.path("box.nsnake")));
        QVERIFY(editor.messages.value(0).contains("b2")); // The start that had to be added.
        editor.click("c3");
        editor.giveTitle({});
        editor.press("Ctrl+S");
        QCOMPARE(editor.page().filePath(), editor.path("boards/box.arena"));
        QCOMPARE(read(editor.path("box.nsnake")), level);
    }

    void norIsAMessage() {
        EditorDriver editor;
        write(editor.path("mail.arena"),
              "Hello\nserpentine: arena 1\nboard:\n....\n....\n....\n....");
        QVERIFY(editor.open(editor.path("mail.arena")));
        QCOMPARE(editor.page().filePath(), "");
    }

    void unsavedWorkComesBack() {
        EditorDriver editor;
        const QString folder = editor.path("recovery");
        editor.editArena(small);
        editor.click("c3");
        const AnyBoard drawn = editor.page().board();
        QTRY_COMPARE(QDir(folder).entryList({"*.unsaved"}).size(), 1);
        QVERIFY(!EditorPage::hasRecoverableWork(folder));

        editor.replacePage(editor.makePage());
        QVERIFY(EditorPage::hasRecoverableWork(folder));
        editor.page().recover();
        QVERIFY(editor.page().board() == drawn);
        QVERIFY(editor.page().isModified());
        QVERIFY(!EditorPage::hasRecoverableWork(folder));

        editor.answer(QMessageBox::Discard);
        QVERIFY(editor.mayDiscard());
        editor.replacePage(editor.makePage());
        QCOMPARE(QDir(folder).entryList(QDir::Files), QStringList());
    }

    void aBoardTravelsAsText() {
        EditorDriver editor;
        editor.editArena(small);
        editor.choose("Copy as Text");
        QCOMPARE(QApplication::clipboard()->text().toStdString(),
                 chatTextOf(editor.page().board()));
        editor.replacePage(editor.makePage());
        editor.press("Ctrl+V");
        QCOMPARE(editor.picture(), small);

        QApplication::clipboard()->setText("hello");
        editor.press("Ctrl+V");
        QCOMPARE(editor.messages.size(), 1);
        QCOMPARE(editor.picture(), small);
    }

    void aBoardThatCannotBeHadAgainCountsAsUnsaved() {
        for (const QString starter :
             {"Random Gems Board", "Generated Puzzle of 3 Move(s)", "Generated Snake Arena"}) {
            EditorDriver editor;
            editor.choose(starter);
            editor.choose("Heart to Fill");
            QVERIFY2(!editor.page().isModified() && editor.page().hasUnsavedWork(),
                     qPrintable(starter));
        }
    }

    void startsFromEachKindOfBoard() {
        EditorDriver editor;
        editor.choose("Blank Snake Arena");
        QCOMPARE(editor.arena().starts.size(), 1U);
        editor.choose("Random Gems Board");
        QVERIFY(editor.design().cells[Cell{}].isGem());
        editor.choose("Generated Puzzle of 3 Move(s)");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shownText().contains("Solvable in 3 move"), 60'000);

        const AnyBoard shipped = openBoard(shippedBoards("versus").first())->board;
        editor.choose(boardTitle(shipped));
        QVERIFY(editor.page().board() == shipped);
        QCOMPARE(editor.page().filePath(), "");
    }
};

SERPENTINE_TEST(EditorSavingTest)
#include "editor_saving_test.moc"

#include "resources/files/board_file.h"
#include "resources/files/file_writing.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLockFile>

using namespace serpentine;

namespace {

QByteArray arenaTitled(const QByteArray& title) {
    return "serpentine: arena 1\n# my note\ntitle: " + title + "\nboard:\n>...\n....\n....\n####\n";
}

/// An editor with a file open.
class SharedFile : public EditorDriver {
public:
    SharedFile() {
        changeOutside("First");
        open(file);
    }

    void changeOutside(const QByteArray& title) const {
        QVERIFY(writeText(file, arenaTitled(title).toStdString()));
    }

    /// Leaves a change behind, as a crash would, and returns it.
    AnyBoard abandonAChange() {
        click("c2");
        AnyBoard drawn = page().board();
        replacePage(makePage());
        return drawn;
    }

    const QString file = path("shared.arena");
};

} // namespace

class EditorConflictsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCleanDocumentFollowsItsFile() {
        SharedFile editor;
        for (const char* title : {"Second", "Third"}) {
            editor.changeOutside(title);
            QTRY_COMPARE(editor.arena().title, title);
            QVERIFY(!editor.page().isModified());
        }
        QCOMPARE(editor.messages, QStringList());
    }

    void aChangedDocumentAsksAndAReloadCanBeUndone() {
        SharedFile editor;
        editor.click("c2");
        const AnyBoard mine = editor.page().board();
        editor.answer("Reload");
        editor.changeOutside("Theirs");
        QTRY_COMPARE(editor.arena().title, "Theirs");
        QCOMPARE(editor.messages.size(), 1);
        editor.press("Ctrl+Z");
        QVERIFY(editor.page().board() == mine && editor.page().isModified());
    }

    void aSaveReplacesOutsideChangesOnlyIfToldTo() {
        SharedFile editor;
        editor.click("c2");
        editor.changeOutside("Theirs");
        editor.answer("Cancel");
        editor.choose("Save");
        QVERIFY(editor.messages.value(0).contains("would replace"));
        QCOMPARE(contentsOf(editor.file), arenaTitled("Theirs"));
        editor.answer("Replace");
        editor.choose("Save");
        QVERIFY(openBoard(editor.file)->board == editor.page().board());
        editor.click("c3");
        editor.choose("Save");
        // On a slow machine the watcher gets its own question in between.
        QCOMPARE(editor.messages.filter("would replace").size(), 2);
        QCOMPARE(contentsOf(editor.file).count("# my note\n"), 1);
    }

    void aFileThatBreaksOrGoesTakesNoBoardWithIt() {
        SharedFile editor;
        QVERIFY(writeText(editor.file, "serpentine: arena 1\nhalf typed"));
        QTRY_VERIFY(editor.shownText().contains("can no longer be opened"));
        QVERIFY(QFile::remove(editor.file));
        QTRY_VERIFY(editor.page().isModified());
        editor.press("Ctrl+S");
        QCOMPARE(boardTitle(openBoard(editor.file)->board), "First");
    }

    void recoveredWorkDoesNotReplaceANewerSave_data() {
        QTest::addColumn<bool>("fromRelease1");
        QTest::newRow("with its base") << false;
        QTest::newRow("from release 1") << true;
    }

    void recoveredWorkDoesNotReplaceANewerSave() {
        QFETCH(bool, fromRelease1);
        SharedFile editor;
        const AnyBoard drawn = editor.abandonAChange();
        if (QDir folder(editor.path("recovery")); fromRelease1)
            QVERIFY(folder.remove(folder.entryList({"*.base"}).value(0)));
        editor.changeOutside("Newer");
        editor.answer("Keep Mine");
        editor.page().recover();
        QTRY_COMPARE(editor.messages.size(), 1);
        QVERIFY(editor.page().board() == drawn);
        editor.answer("Cancel");
        editor.press("Ctrl+S");
        QCOMPARE(contentsOf(editor.file), arenaTitled("Newer"));
    }

    void anOldLockHoldsWorkOnlyWhileItsOwnerLivesOnThisComputer() {
        SharedFile editor;
        editor.abandonAChange();
        const QDir folder(editor.path("recovery"));
        QFile file(folder.filePath(folder.entryList({"*.unsaved"}).value(0) + ".lock"));
        const auto age = [&file] {
            return file.flush() && file.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                                    QFile::FileModificationTime);
        };
        {
            QLockFile living(file.fileName());
            QVERIFY(living.tryLock(0));
            // Windows lets nobody else open it.
            if (file.open(QIODevice::Append))
                QVERIFY(age());
            file.close();
            QVERIFY(!EditorPage::hasRecoverableWork(folder.path()));
        }
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("1\nserpentine\nelsewhere\n0123\n4567\n");
        QVERIFY(age());
        file.close();
        QVERIFY(EditorPage::hasRecoverableWork(folder.path()));
    }

    void openingAFileOffersTheWorkLeftOnIt() {
        SharedFile editor;
        const AnyBoard drawn = editor.abandonAChange();
        editor.answer("Not Now");
        editor.open(editor.file);
        QVERIFY(!editor.page().isModified());
        editor.answer("Recover");
        editor.open(editor.file);
        editor.press("Ctrl+S");
        QVERIFY(openBoard(editor.file)->board == drawn);
        QCOMPARE(editor.messages.size(), 2);
    }

    void aPastedBoardIsUnsavedWork() {
        EditorDriver editor;
        QApplication::clipboard()->setText(arenaTitled("Pasted"));
        editor.press("Ctrl+V");
        editor.answer(QMessageBox::Cancel);
        QVERIFY(!editor.mayDiscard());
        QCOMPARE(editor.messages, QStringList{"Save the changes to “Pasted”?"});
    }
};

SERPENTINE_TEST(EditorConflictsTest)
#include "editor_conflicts_test.moc"

#include "resources/files/file_writing.h"
#include "tests/support/disk_faults.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QStorageInfo>

#include <future>

using namespace serpentine;

class FileWritingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoMayMakeTheSameFolderAtOnce() {
        const ScratchFolder scratch;
        for (int round = 0; round < 100; ++round) {
            const QString path = scratch.filePath(QString::number(round) + "/a/b/c/d/é/日本");
            auto other = std::async(std::launch::async, makeFolder, path);
            QVERIFY(makeFolder(path));
            QVERIFY(other.get());
            QVERIFY(QFileInfo(path).isDir());
        }
    }

    void aFolderMayBeThereAlreadyButAFileIsInTheWay() {
        const ScratchFolder scratch;
        QVERIFY(makeFolder(scratch.path()));
        QVERIFY(makeFolder(scratch.path() + u'/'));
        const QString file = scratch.add("taken", "mine");
        QVERIFY(!makeFolder(file));
        QVERIFY(!makeFolder(file + "/below"));
        QCOMPARE(contentsOf(file), "mine");
    }

#ifdef Q_OS_LINUX
    void aFailureNamesItsTrueCauseAndKeepsTheOldFile() {
        const ScratchFolder scratch;
        const QString path = scratch.add("kept", "mine");
        // Qt buffers the one, and writes the other straight through.
        for (const std::size_t size : {2000, 200'000}) {
            const auto written = [&] {
                const auto limit = diskFullAt(1000);
                return writeText(path, std::string(size, 'x'));
            }();
            QCOMPARE(written.error(), "It could not be written: File too large.");
        }
        QCOMPARE(contentsOf(path), "mine");
        const auto restriction = readOnly(scratch.path());
        QCOMPARE(writeText(scratch.filePath("new"), "x").error(), "Its folder is read-only.");
    }

    void aMoveToAnotherDriveIsWholeOrLeavesTheOriginal() {
        const ScratchFolder here;
        const QTemporaryDir there("/dev/shm/serpentine-XXXXXX");
        if (!there.isValid() || QStorageInfo(there.path()) == QStorageInfo(here.path()))
            QSKIP("Needs two file systems");
        QVERIFY(makeFolder(here.filePath("folder/empty")));
        const QByteArray board(3000, 'b');
        here.add("file", board);
        here.add("folder/inner", board);
        for (const QString name : {"file", "folder"}) {
            const QString content = name == "file" ? name : "folder/inner";
            const auto moved = [&] {
                const auto full = diskFullAt(0);
                return moveFile(here.filePath(name), there.filePath(name));
            }();
            QVERIFY(!moved);
            QCOMPARE(contentsOf(here.filePath(content)), board);
            QCOMPARE(QDir(there.path()).entryList({"*.part", name}), QStringList());
            QVERIFY(moveFile(here.filePath(name), there.filePath(name)));
            QCOMPARE(contentsOf(there.filePath(content)), board);
        }
        QVERIFY(QFileInfo(there.filePath("folder/empty")).isDir());
        QVERIFY(QDir(here.path()).isEmpty());
    }
#endif
};

SERPENTINE_TEST(FileWritingTest)
#include "file_writing_test.moc"

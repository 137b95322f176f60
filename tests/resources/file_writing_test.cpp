#include "resources/files/file_writing.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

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
};

SERPENTINE_TEST(FileWritingTest)
#include "file_writing_test.moc"

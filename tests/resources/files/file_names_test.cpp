#include "resources/files/file_names.h"
#include "resources/files/file_writing.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

class FileNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyTitleSaves_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("stem");
        QTest::newRow("plain") << "Ação 漢字 (2)" << "Ação 漢字 (2)";
        QTest::newRow("signs") << "a\\b/c:d*e?f\"g<h>i|j" << "a b c d e f g h i j";
        QTest::newRow("controls") << "bell\a\tring" << "bell ring";
        QTest::newRow("last dots") << " Wait... " << "Wait";
        QTest::newRow("only signs") << "???" << "Untitled";
        QTest::newRow("device") << "Con" << "Con_";
        QTest::newRow("device and sign") << "NUL?" << "NUL_";
        QTest::newRow("port") << "lpt1" << "lpt1_";
        QTest::newRow("raised port") << "COM²" << "COM²_";
        QTest::newRow("console") << "CONOUT$" << "CONOUT$_";
        QTest::newRow("more than a device") << "Con hielo" << "Con hielo";
        QTest::newRow("cut at a space") << QString(59, u'é') + " end" << QString(59, u'é');
    }

    void anyTitleSaves() {
        QFETCH(QString, title);
        QFETCH(QString, stem);
        QCOMPARE(fileStem(title), stem);
        const ScratchFolder folder;
        QVERIFY(writeText(folder.filePath(stem + ".gems"), "text"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{stem + ".gems"});
    }

    void aNameChangesOnlyWhereItMust() {
        QCOMPARE(portableName(".v1.5  final.gems"), ".v1.5  final.gems");
        QCOMPARE(portableName("why?.gems"), "why_.gems");
        QCOMPARE(portableName("aux.old.arena"), "aux_.old.arena");
        QCOMPARE(portableName("PRN .gems"), "PRN_ .gems");
        QCOMPARE(portableName("etc."), "etc_");
        QCOMPARE(portableName("drafts "), "drafts_");
    }
};

SERPENTINE_TEST(FileNamesTest)
#include "file_names_test.moc"

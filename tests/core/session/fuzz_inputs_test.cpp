#include "core/session/file_formats.h"
#include "tests/core/session/parse_and_play.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace serpentine;

/// The fuzzers' seeds, and every input with which they have found a fault.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// There is a fuzzer for each of these folders.
    void everyFormatHasSeeds() {
        for (const FileFormat& format : fileFormats()) {
            const QDir folder(SOURCE_DIR "/tests/data/fuzz/" + QString::fromUtf8(format.name));
            QVERIFY2(!folder.entryList({"seed*"}).isEmpty(), qPrintable(folder.path()));
        }
    }

    void breaksNoPromise_data() {
        QTest::addColumn<QFileInfo>("file");
        QDirIterator files(SOURCE_DIR "/tests/data/fuzz", QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.fileName())) << file;
        }
    }

    void breaksNoPromise() {
        QFETCH(QFileInfo, file);
        const std::string suffix = file.suffix().toStdString();
        const std::string bytes = contentsOf(file.filePath()).toStdString();
        bool accepted = false;
        QVERIFY_THROWS_NO_EXCEPTION(accepted = parseAndPlay(suffix, bytes));
        // A seed that is refused would leave the fuzzer outside the rules.
        QVERIFY(accepted || !file.fileName().startsWith("seed"));

        for (const std::size_t tenths : {0, 1, 3, 5, 7, 9})
            QVERIFY_THROWS_NO_EXCEPTION(
                parseAndPlay(suffix, bytes.substr(0, bytes.size() * tenths / 10)));
    }
};

SERPENTINE_TEST(FuzzInputsTest)
#include "fuzz_inputs_test.moc"

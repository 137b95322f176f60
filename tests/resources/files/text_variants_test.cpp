#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace serpentine;

namespace {

QByteArray withMark(const QString& text, QStringConverter::Encoding encoding) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

QString withUpperCaseKeys(QString text) {
    const QRegularExpression key(R"(^[a-z-]+( =|:))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : key.globalMatch(QString(text)))
        text.replace(match.capturedStart(), match.capturedLength(), match.captured().toUpper());
    return text;
}

QMap<QString, QByteArray> variantsOf(const QString& text) {
    const auto endingIn = [&text](const QString& end) { return QString(text).replace("\n", end); };
    return {
        {"CRLF", endingIn("\r\n").toUtf8()},
        {"CR", endingIn("\r").toUtf8()},
        {"byte order mark", withMark(text, QStringConverter::Utf8)},
        {"UTF-16 from Notepad", withMark(endingIn("\r\n"), QStringConverter::Utf16LE)},
        {"UTF-16 big-endian", withMark(text, QStringConverter::Utf16BE)},
        {"trailing spaces", endingIn(" \t \n").toUtf8()},
        {"no-break spaces", QString(text).replace(u' ', QChar::Nbsp).toUtf8()},
        {"indented", ("  " + endingIn("\n  ")).toUtf8()},
        {"blank lines", ("\n" + endingIn("\n\n")).toUtf8()},
        {"no final newline", text.chopped(1).toUtf8()},
        {"upper-case keys", withUpperCaseKeys(text).toUtf8()},
    };
}

} // namespace

class TextVariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsLikeTheCleanFile_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("variant");
        const QMap<QString, QString> files{{"a.gems", samples::gems},
                                           {"a.arena", samples::arena},
                                           {"a.replay", samples::replay},
                                           {"a.gnl", samples::gnl()},
                                           {"a.nsnake", samples::nsnake}};
        for (const auto& [name, text] : files.asKeyValueRange())
            for (const auto variants = variantsOf(text);
                 const auto& [change, bytes] : variants.asKeyValueRange())
                QTest::addRow("%s, %s", qPrintable(name), qPrintable(change))
                    << name << text.toUtf8() << bytes;
    }

    void readsLikeTheCleanFile() {
        QFETCH(QString, name);
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, variant);
        const ScratchFolder cleanFolder;
        const ScratchFolder folder;
        QVERIFY(QDir(folder.path()).mkdir("Área de trabalho"));
        const QString cleanPath = cleanFolder.add(name, clean);
        const QString path = folder.add("Área de trabalho/" + name, variant);

        if (isReplayFile(name)) {
            const auto read = openReplay(path);
            QVERIFY2(read, qPrintable(read ? QString() : read.error()));
            QVERIFY(*read == *openReplay(cleanPath));
        } else {
            const auto read = openBoard(path);
            QVERIFY2(read, qPrintable(read ? QString() : read.error()));
            QVERIFY(read->board == openBoard(cleanPath)->board);
            QCOMPARE(read->notes, QStringList());
        }
    }

    void anotherEncodingIsRefusedWithItsLine() {
        const ScratchFolder folder;
        const auto read = openBoard(folder.add("a.gems", samples::gems.toLatin1()));
        QVERIFY(!read);
        QVERIFY2(read.error().startsWith("Line 2: This is not UTF-8"), qPrintable(read.error()));
    }
};

SERPENTINE_TEST(TextVariantsTest)
#include "text_variants_test.moc"

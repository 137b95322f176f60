#include "core/base/field_reader.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

constexpr TextFormat demo{"demo", 2, "board"};

std::optional<Fault> faultOf(std::string_view text) {
    const auto document = splitDocument(text, demo);
    if (!document)
        return document.error();
    FieldReader fields(document->fields);
    fields.text("title");
    fields.number("size", 4, 16);
    fields.flag("refill");
    const auto valid = fields.finish();
    return valid ? std::nullopt : std::optional(valid.error());
}

} // namespace

class TextDocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void untidyTextReadsLikeCleanText() {
        auto document =
            splitDocument("\r\n SERPENTINE : Demo 1 \r\n\r\nTitle:  A: b \rBOARD:\n\n x \t", demo);
        QVERIFY(document);
        QCOMPARE(document->version, 1);
        QCOMPARE(FieldReader(document->fields).text("title"), "A: b");
        const auto row = document->body.next();
        QVERIFY(row && row->text == "x");
        QCOMPARE(row->number, 7);
        QVERIFY(!document->body.next());
    }

    void faultsNameTheCauseAndTheLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<FaultCode>("code");
        QTest::addColumn<int>("line");
        const QString with = "serpentine: demo 2\n%1\nboard:\n";
        QTest::newRow("empty") << " \n" << FaultCode::Empty << 0;
        QTest::newRow("foreign") << "\nhello" << FaultCode::WrongFormat << 2;
        QTest::newRow("newer") << "serpentine: demo 3" << FaultCode::NewerVersion << 1;
        QTest::newRow("no body") << "serpentine: demo 1" << FaultCode::MissingKey << 0;
        QTest::newRow("no colon") << with.arg("size 4") << FaultCode::MalformedLine << 2;
        QTest::newRow("unknown") << with.arg("sise: 4") << FaultCode::UnknownKey << 2;
        QTest::newRow("twice") << with.arg("size: 4\nSize: 5") << FaultCode::RepeatedKey << 3;
        QTest::newRow("word") << with.arg("size: four") << FaultCode::NotANumber << 2;
        QTest::newRow("huge") << with.arg("size: 99999999999") << FaultCode::OutOfRange << 2;
        QTest::newRow("choice") << with.arg("refill: maybe") << FaultCode::UnknownChoice << 2;
        QTest::newRow("long") << with.arg("title: " + QString(201, u'é')) << FaultCode::TextTooLong
                              << 2;
        QTest::newRow("earliest") << with.arg("a: 1\nsize: 99") << FaultCode::UnknownKey << 2;
    }

    void faultsNameTheCauseAndTheLine() {
        QFETCH(QString, text);
        QFETCH(FaultCode, code);
        const auto fault = faultOf(text.toStdString());
        QVERIFY(fault);
        QCOMPARE(fault->code, code);
        QTEST(fault->line, "line");
    }

    void aValueCannotAddALine() { QCOMPARE(fieldLine("title", "a\nb: c"), "title: a b: c\n"); }
};

SERPENTINE_TEST(TextDocumentTest)
#include "text_document_test.moc"

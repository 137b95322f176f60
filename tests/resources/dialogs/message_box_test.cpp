#include "resources/dialogs/message_box.h"
#include "tests/support/suite.h"

#include <QPushButton>

using namespace serpentine;

class MessageBoxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWayOutRunsOneAnswerAfterTheCallHasReturned() {
        using Way = std::function<void(QMessageBox&)>;
        const QList<std::pair<Way, QString>> ways{
            {[](QMessageBox& box) { box.defaultButton()->click(); }, "save"},
            {[](QMessageBox& box) { box.button(QMessageBox::Discard)->click(); }, "discard"},
            {[](QMessageBox& box) { QTest::keyClick(&box, Qt::Key_Escape); }, "cancel"},
            {[](QMessageBox& box) { box.close(); }, "cancel"}};
        for (const auto& [leave, expected] : ways) {
            QWidget parent;
            QString ran;
            QMessageBox& box = showMessage(
                &parent, {.paragraphs = {"<b>One</b>", "Two"},
                          .answers = {{"Keep", QMessageBox::AcceptRole, [&ran] { ran += "save"; }},
                                      {QMessageBox::Discard, [&ran] { ran += "discard"; }},
                                      {QMessageBox::Cancel, [&ran] { ran += "cancel"; }}}});
            QCOMPARE(box.textFormat(), Qt::PlainText);
            QCOMPARE(ran, "");
            leave(box);
            QTRY_COMPARE(ran, expected);
        }
    }
};

SERPENTINE_TEST(MessageBoxTest)
#include "message_box_test.moc"

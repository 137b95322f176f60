#include "resources/dialogs/message_box.h"

#include <QPushButton>

namespace serpentine {

QMessageBox& showMessage(QWidget* parent, const Message& message) {
    auto* box = new QMessageBox(message.icon, message.title, {}, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(message.paragraphs.join(u"\n\n"));
    QList<QAbstractButton*> buttons;
    for (const Answer& answer : message.answers) {
        QPushButton* button = answer.standard == QMessageBox::NoButton
                                  ? box->addButton(answer.text, answer.role)
                                  : box->addButton(answer.standard);
        if (buttons.isEmpty())
            box->setDefaultButton(button);
        buttons << button;
    }
    QObject::connect(box, &QDialog::finished, parent ? parent : box,
                     [box, buttons, answers = message.answers] {
                         if (const qsizetype chosen = buttons.indexOf(box->clickedButton());
                             chosen >= 0 && answers[chosen].run)
                             answers[chosen].run();
                     });
    box->open();
    return *box;
}

void showQuestion(QWidget& parent, const QStringList& paragraphs, const QList<Answer>& answers) {
    showMessage(&parent, {QMessageBox::Question, {}, paragraphs, answers});
}

void showWarning(QWidget& parent, const QString& what, const QString& why) {
    showMessage(&parent, {QMessageBox::Warning, {}, {what, why}});
}

} // namespace serpentine

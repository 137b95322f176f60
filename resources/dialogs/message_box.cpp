#include "resources/dialogs/message_box.h"

#include <QPushButton>

namespace serpentine {

QMessageBox& showMessage(QWidget* parent, const Message& message) {
    auto* box = new QMessageBox(message.icon, message.title, {}, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(message.paragraphs.join(u"\n\n"));
    box->setCheckBox(message.option);
    QList<QAbstractButton*> buttons;
    for (const Answer& answer : message.answers) {
        QPushButton* button = answer.standard == QMessageBox::NoButton
                                  ? box->addButton(answer.text, answer.role)
                                  : box->addButton(answer.standard);
        if (buttons.isEmpty())
            box->setDefaultButton(button);
        buttons << button;
    }
    const auto runAnswer = [box, buttons, answers = message.answers] {
        // Closing the box from its title bar clicks no button, and means no.
        const auto isNo = [box](QAbstractButton* button) {
            return box->buttonRole(button) == QMessageBox::RejectRole ||
                   box->buttonRole(button) == QMessageBox::NoRole;
        };
        qsizetype chosen = buttons.size() == 1 ? 0 : buttons.indexOf(box->clickedButton());
        if (chosen < 0)
            chosen = std::ranges::find_if(buttons, isNo) - buttons.begin();
        if (chosen < answers.size() && answers[chosen].run)
            answers[chosen].run();
    };
    QObject::connect(box, &QDialog::finished, parent ? parent : box, runAnswer);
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

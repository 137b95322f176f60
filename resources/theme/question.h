#pragma once

#include <QMessageBox>

namespace serpentine {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Asks in plain text, in a modal box. The first answer is the default, so it must lose nothing.
/// Esc gives the one with RejectRole.
inline QMessageBox::ButtonRole ask(QWidget& parent, const QStringList& paragraphs,
                                   const QList<Answer>& answers) {
    QMessageBox box(QMessageBox::Question, {}, paragraphs.join("\n\n"), {}, &parent);
    box.setTextFormat(Qt::PlainText);
    for (const auto& [text, role] : answers)
        if (QPushButton* button = box.addButton(text, role); !box.defaultButton())
            box.setDefaultButton(button);
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

} // namespace serpentine

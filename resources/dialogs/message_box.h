#pragma once

#include <QMessageBox>

#include <functional>

/// Every message box is made here. It shows plain text, since that may quote a user's file, and the
/// call returns at once.
namespace serpentine {

struct Answer {
    using Action = std::function<void()>;

    // NOLINTBEGIN(google-explicit-constructor): answers are written as lists in braces.
    Answer(QString words, QMessageBox::ButtonRole kind, Action action = {})
        : text(std::move(words)), role(kind), run(std::move(action)) {}
    /// With the desktop's own words and icon.
    Answer(QMessageBox::StandardButton button, Action action = {})
        : standard(button), run(std::move(action)) {}
    // NOLINTEND(google-explicit-constructor)

    QMessageBox::StandardButton standard = QMessageBox::NoButton;
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    /// Called once the box has closed, unless its parent has been destroyed.
    Action run;
};

struct Message {
    QMessageBox::Icon icon = QMessageBox::NoIcon;
    QString title;
    QStringList paragraphs;
    /// The first is the default, so it must lose nothing. Esc gives the one that says no.
    /// Without any, the box has an OK button.
    QList<Answer> answers;
    /// If given, it stands under the words, and the box owns it.
    QCheckBox* option = nullptr;
};

/// The box deletes itself when it closes.
QMessageBox& showMessage(QWidget* parent, const Message& message);

void showQuestion(QWidget& parent, const QStringList& paragraphs, const QList<Answer>& answers);
void showWarning(QWidget& parent, const QString& what, const QString& why);

} // namespace serpentine

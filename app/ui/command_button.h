#pragma once

#include "app/input/command.h"

#include <QAction>
#include <QPushButton>

namespace serpentine {

/// A command beside the board: a round button with its name under it, and its key on a cap. One
/// without a symbol or a token is a plain button. The keyboard stays with the board, so its keys
/// work from anywhere in the window.
class CommandButton : public QPushButton {
public:
    CommandButton(const Command& command, const std::function<void()>& run, QWidget* parent);

    /// `control` names the key or the pad's button, if there is one.
    void setLabel(const QString& words, const QString& control);

    void setToken(const Token& token);
    /// The shortcuts work for as long as this action is enabled, even if the button is not.
    QAction& action() { return *action_; }
    bool answersTo(PadButton button) const { return isVisible() && padButton_ == button; }
    /// Takes it and its keys out of the window.
    void withdraw();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintToken(QPainter& painter, const QRectF& face, const Theme& theme) const;
    void paintKeyCap(QPainter& painter, const QRectF& face) const;

    QAction* action_;
    std::optional<PadButton> padButton_;
    std::optional<Symbol> symbol_;
    Token token_;
    QString words_;
    QString control_;
};

} // namespace serpentine

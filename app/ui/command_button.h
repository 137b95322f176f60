#pragma once

#include "app/input/command.h"
#include "app/ui/retire.h"

#include <QAction>
#include <QPushButton>

namespace serpentine {

/// A command beside the board. The keyboard stays with the board, so its keys work from anywhere
/// in the window.
class CommandButton : public QPushButton {
public:
    CommandButton(const Command& command, const std::function<void()>& run, QWidget* parent)
        : QPushButton(command.text, parent), action_(new QAction(command.text, this)),
          padButton_(command.button) {
        setObjectName(command.id);
        setFocusPolicy(Qt::NoFocus);
        setAutoDefault(true);
        action_->setShortcuts(command.keys);
        action_->setAutoRepeat(command.repeats);
        connect(action_, &QAction::triggered, this, run);
        connect(this, &QPushButton::clicked, action_, &QAction::trigger);
        parent->addAction(action_);
        show();
    }

    /// The shortcuts work for as long as this action is enabled, even if the button is not.
    QAction& action() { return *action_; }
    bool answersTo(PadButton button) const { return isVisible() && padButton_ == button; }
    /// Takes it and its keys out of the window.
    void withdraw() {
        parentWidget()->removeAction(action_);
        retire(this);
    }

private:
    QAction* action_;
    std::optional<PadButton> padButton_;
};

} // namespace serpentine

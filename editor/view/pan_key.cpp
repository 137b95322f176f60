#include "editor/view/pan_key.h"

#include <QApplication>
#include <QScopedValueRollback>

#include <utility>

namespace serpentine {

PanKey::PanKey(QWidget& canvas, std::function<bool()> mouseIsOnBoard)
    : canvas_(canvas), mouseIsOnBoard_(std::move(mouseIsOnBoard)) {
    qApp->installEventFilter(this);
}

bool PanKey::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    // The key release would go to another window or widget, so treat Space as released now.
    if (watched == &canvas_ && (type == QEvent::WindowDeactivate || type == QEvent::Hide))
        setHeld(false);
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease) || typing_ ||
        watched != QApplication::focusWidget())
        return false;

    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Space) {
        // A quick typist presses the next letter before letting go of Space.
        if (type == QEvent::KeyPress)
            typeWhatIsOwed();
        return false;
    }
    if (key.isAutoRepeat())
        return withheld_;
    if (type == QEvent::KeyPress)
        return press(*QApplication::focusWidget(), key);
    const bool withheld = withheld_;
    setHeld(false);
    typeWhatIsOwed();
    return withheld;
}

bool PanKey::press(QWidget& receiver, const QKeyEvent& event) {
    if (!canvas_.isVisible() || receiver.window() != canvas_.window() ||
        event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    // If the canvas has the focus and the mouse is off the board, Space uses the tool.
    const bool elsewhere = &receiver != &canvas_;
    setHeld(elsewhere || mouseIsOnBoard_());
    withheld_ = mouseIsOnBoard_();
    owed_ = withheld_ && elsewhere ? &receiver : nullptr;
    return withheld_;
}

void PanKey::setHeld(bool held) {
    withheld_ = withheld_ && held;
    if (std::exchange(held_, held) != held)
        Q_EMIT changed();
}

void PanKey::typeWhatIsOwed() {
    const QPointer<QWidget> receiver = std::exchange(owed_, nullptr);
    const QScopedValueRollback typing(typing_, true);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent space(type, Qt::Key_Space, Qt::NoModifier, " ");
        if (receiver)
            QApplication::sendEvent(receiver, &space);
    }
}

} // namespace serpentine

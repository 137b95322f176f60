#include "app/game/loop/input_guard.h"

#include "app/game/loop/game_loop.h"
#include "app/input/keyboard.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace serpentine {
namespace {

using namespace std::chrono_literals;

/// Time enough to see that the screen has changed.
constexpr Microseconds shortestHold = 500ms;
/// A player who has done nothing for this long has stopped playing.
constexpr Microseconds stillness = 1s;

bool isCommand(const QKeyEvent& key) {
    return key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
           (key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_F35);
}

bool pressesButtons(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space ||
           key == Qt::Key_Escape;
}

} // namespace

InputGuard::InputGuard(GameLoop& loop) : loop_(loop) {
    connect(&loop, &GameLoop::advanced, this, &InputGuard::pass);
    qApp->installEventFilter(this);
}

void InputGuard::screenChanged() {
    clickedOnThisScreen_ = false;
    setHolding(false);
}

void InputGuard::hold() {
    untilRelease_ = std::max(untilRelease_, shortestHold);
    setHolding(true);
    loop_.wake();
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType() || !drops(watched, *event))
        return false;
    event->accept();
    return true;
}

bool InputGuard::drops(const QObject* receiver, const QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        return !isMenu(receiver) && dropsClick(type);
    if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    // Qt keeps the window's one-letter shortcuts alive while a menu has the keyboard.
    if (isMenu(receiver))
        return type == QEvent::ShortcutOverride && !isCommand(key);
    return dropsKey(key);
}

bool InputGuard::dropsClick(QEvent::Type type) {
    clickedOnThisScreen_ = clickedOnThisScreen_ || type == QEvent::MouseButtonPress;
    return holdsBack() || !clickedOnThisScreen_;
}

// Dropping a ShortcutOverride event stops the key from triggering a shortcut.
bool InputGuard::dropsKey(const QKeyEvent& key) {
    if (!isCommand(key) && holdsBack())
        return true;
    if (key.type() == QEvent::ShortcutOverride) {
        if (!key.isAutoRepeat())
            focusAtPress_ = QApplication::focusWidget();
        // A drop-down list acts on Enter in this very event.
        return QApplication::activePopupWidget() && key.key() != Qt::Key_Return &&
               key.key() != Qt::Key_Enter;
    }
    return key.isAutoRepeat() && pressesButtons(key.key()) &&
           focusAtPress_ != QApplication::focusWidget();
}

bool InputGuard::holdsBack() {
    // Input that piled up during a stall arrives before the frame that would notice it.
    loop_.noticeStall();
    untilRelease_ = stillness;
    return holding_;
}

void InputGuard::pass(Microseconds elapsed) {
    untilRelease_ = std::max<Microseconds>(untilRelease_ - elapsed, 0s);
    setHolding(holding_ && untilRelease_ > 0s);
    if (holding_)
        loop_.wake();
}

void InputGuard::setHolding(bool holding) {
    if (std::exchange(holding_, holding) != holding)
        Q_EMIT holdingChanged(holding);
}

} // namespace serpentine

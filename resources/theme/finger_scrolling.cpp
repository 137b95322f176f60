#include "resources/theme/finger_scrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

namespace serpentine {

namespace {

/// The viewport that a finger on this widget would move, or null.
QWidget* scrollingAround(QWidget& pressed) {
    if (qobject_cast<QAbstractSlider*>(&pressed))
        return nullptr;
    for (QWidget* inner = &pressed; !inner->isWindow(); inner = inner->parentWidget()) {
        const auto* area = qobject_cast<QAbstractScrollArea*>(inner->parentWidget());
        if (!area || area->viewport() != inner)
            continue;
        // A board has its own use for a drag, and so has whatever asks for QScroller's gestures.
        if ((!qobject_cast<const QScrollArea*>(area) &&
             !qobject_cast<const QAbstractItemView*>(area)) ||
            QScroller::grabbedGesture(inner) > Qt::CustomGesture)
            return nullptr;
        if (area->verticalScrollBar()->maximum() > 0 || area->horizontalScrollBar()->maximum() > 0)
            return inner;
    }
    return nullptr;
}

void feedScroller(QWidget& viewport, QScroller::Input input, const QMouseEvent& event) {
    QScroller::scroller(&viewport)->handleInput(input,
                                                viewport.mapFromGlobal(event.globalPosition()),
                                                static_cast<qint64>(event.timestamp()));
}

} // namespace

void FingerScrolling::start() {
    qApp->installEventFilter(this);
}

bool FingerScrolling::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool presses = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!presses && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (tapping_ || !watched->isWidgetType() ||
        mouse.deviceType() != QInputDevice::DeviceType::TouchScreen)
        return false;
    if (presses)
        return hold(*static_cast<QWidget*>(watched), mouse);
    if (!viewport_)
        return false;
    follow(mouse);
    return true;
}

bool FingerScrolling::hold(QWidget& pressed, const QMouseEvent& press) {
    viewport_ = scrollingAround(pressed);
    if (!viewport_)
        return false;
    QScroller* scroller = QScroller::scroller(viewport_);
    // A touch that stops a fling is no tap.
    pressed_ = scroller->state() == QScroller::Scrolling ? nullptr : &pressed;
    QScrollerProperties feel;
    for (const auto metric : {QScrollerProperties::HorizontalOvershootPolicy,
                              QScrollerProperties::VerticalOvershootPolicy})
        feel.setScrollMetric(metric, QVariant::fromValue(QScrollerProperties::OvershootAlwaysOff));
    scroller->setScrollerProperties(feel);
    feedScroller(*viewport_, QScroller::InputPress, press);
    return true;
}

void FingerScrolling::follow(const QMouseEvent& event) {
    const bool lifts = event.type() == QEvent::MouseButtonRelease;
    feedScroller(*viewport_, lifts ? QScroller::InputRelease : QScroller::InputMove, event);
    if (!lifts) {
        if (QScroller::scroller(viewport_)->state() != QScroller::Pressed)
            pressed_ = nullptr;
        return;
    }
    viewport_ = nullptr;
    tap(event);
}

void FingerScrolling::tap(const QMouseEvent& release) {
    const QScopedValueRollback tapping(tapping_, true);
    const QPointF global = release.globalPosition();
    // Qt gives the focus only at a press that comes from the system.
    for (QWidget* outer = pressed_; outer && !outer->isWindow(); outer = outer->parentWidget())
        if ((outer->focusPolicy() & Qt::ClickFocus) != 0) {
            outer->setFocus(Qt::MouseFocusReason);
            break;
        }
    // A combo box's list learns from the move which row is meant.
    for (const QEvent::Type type :
         {QEvent::MouseMove, QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        if (!pressed_)
            return;
        QMouseEvent event(type, pressed_->mapFromGlobal(global), global,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton,
                          release.modifiers(), release.pointingDevice());
        QApplication::sendEvent(pressed_, &event);
    }
}

} // namespace serpentine

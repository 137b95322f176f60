#include "app/shell/key_navigation.h"

#include "app/ui/arrow_focus.h"
#include "app/ui/pad_navigation.h"
#include "resources/theme/kit_style.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>

namespace serpentine {
namespace {

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

bool isControl(const QWidget& widget) {
    return qobject_cast<const QAbstractButton*>(&widget) ||
           qobject_cast<const QComboBox*>(&widget) || qobject_cast<const QSlider*>(&widget) ||
           qobject_cast<const QTabBar*>(&widget);
}

bool leadsAwayFrom(const QWidget& control, int key) {
    const bool isUpright = key == Qt::Key_Up || key == Qt::Key_Down;
    if (const auto* tabs = qobject_cast<const QTabBar*>(&control))
        return isUpright || (key == Qt::Key_Right && tabs->currentIndex() == tabs->count() - 1);
    return isUpright && qobject_cast<const QSlider*>(&control);
}

/// False if the key is left to the control.
bool navigateFrom(QWidget& control, int key) {
    if ((isArrowKey(key) || isEnter(key) || key == Qt::Key_Space) &&
        !control.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        control.window()->setAttribute(Qt::WA_KeyboardFocusChange);
        control.update();
    }
    if (leadsAwayFrom(control, key)) {
        moveFocusFrom(control, key);
        return true;
    }
    // In a dialog, Enter belongs to the default button.
    auto* button = qobject_cast<QPushButton*>(&control);
    if (!button || !isEnter(key) || button->autoDefault() ||
        qobject_cast<QDialog*>(button->window()))
        return false;
    button->click();
    return true;
}

} // namespace

KeyNavigation::KeyNavigation() {
    qApp->installEventFilter(this);
}

bool KeyNavigation::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show) {
        auto* dialog = qobject_cast<QDialog*>(watched);
        if (const QWidget* owner = dialog ? dialog->parentWidget() : nullptr;
            owner && owner->window()->testAttribute(Qt::WA_KeyboardFocusChange))
            dialog->setAttribute(Qt::WA_KeyboardFocusChange);
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    auto* control = qobject_cast<QWidget*>(watched);
    const auto& press = static_cast<const QKeyEvent&>(*event);
    return control && isControl(*control) && KitStyle::usesKit(control) &&
           (press.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier &&
           navigateFrom(*control, press.key());
}

} // namespace serpentine

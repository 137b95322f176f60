#include "app/ui/pad_navigation.h"

#include "app/ui/arrow_focus.h"
#include "resources/speech/spoken_board.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

#include <array>

namespace serpentine {
namespace {

/// Sends a real key event, so that shortcuts and the InputGuard see it too.
void tap(QWidget& widget, Qt::Key key) {
    const QPointer alive(&widget);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        if (QKeyEvent event(type, key, {}); alive)
            QApplication::sendEvent(alive, &event);
}

/// Up and down change the last letter, right adds one, and left takes it away.
void spell(QLineEdit& field, Qt::Key arrow) {
    constexpr QLatin1StringView letters("abcdefghijklmnopqrstuvwxyz0123456789");
    field.end(false);
    if (arrow == Qt::Key_Left)
        return field.backspace();
    qsizetype place = 0;
    if (arrow != Qt::Key_Right && !field.text().isEmpty()) {
        place = letters.indexOf(field.text().back().toLower()) +
                (arrow == Qt::Key_Down ? 1 : letters.size() - 1);
        field.backspace();
    }
    const QChar letter = letters.at(place % letters.size());
    field.insert(field.text().isEmpty() ? letter.toUpper() : letter);
}

/// False if the control has no use for this arrow, or has reached its end.
bool offerArrow(QWidget& control, Qt::Key arrow) {
    if (auto* field = qobject_cast<QLineEdit*>(&control);
        field && field->property(spelledProperty).toBool()) {
        spell(*field, arrow);
        return true;
    }
    const bool sideways = arrow == Qt::Key_Left || arrow == Qt::Key_Right;
    if (const auto* list = qobject_cast<QAbstractItemView*>(&control)) {
        const QPersistentModelIndex before = list->currentIndex();
        tap(control, arrow);
        return list->currentIndex() != before;
    }
    if (const auto* tabs = qobject_cast<QTabBar*>(&control); tabs && sideways) {
        const int before = tabs->currentIndex();
        tap(control, arrow);
        return tabs->currentIndex() != before;
    }
    if ((qobject_cast<QAbstractSlider*>(&control) && sideways) ||
        dynamic_cast<SpokenView*>(&control)) {
        tap(control, arrow);
        return true;
    }
    if (qobject_cast<QAbstractSpinBox*>(&control) && sideways) {
        tap(control, arrow == Qt::Key_Right ? Qt::Key_Up : Qt::Key_Down);
        return true;
    }
    // Our own buttons' pages handle arrow keys by position; Qt's buttons would use the Tab order.
    if (qobject_cast<QAbstractButton*>(&control) && !qobject_cast<QPushButton*>(&control) &&
        !qobject_cast<QCheckBox*>(&control))
        tap(control, arrow);
    return !control.hasFocus();
}

void changeTab(QWidget& focused, int step) {
    for (QTabBar* tabs : focused.window()->findChildren<QTabBar*>())
        if (tabs->isVisible() && tabs->window() == focused.window())
            return tabs->setCurrentIndex((tabs->currentIndex() + step + tabs->count()) %
                                         tabs->count());
}

} // namespace

void moveFocusFrom(QWidget& from, int arrow) {
    QList<QWidget*> controls = from.window()->findChildren<QWidget*>();
    controls.removeIf([&from](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() ||
               (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->window() != from.window() ||
               widget->isAncestorOf(&from);
    });
    QWidget* next = neighbourTowards(arrow, from, controls);
    if (!next)
        return;
    from.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    next->setFocus(Qt::TabFocusReason);
    for (QWidget* outer = next->parentWidget(); outer; outer = outer->parentWidget())
        if (auto* scroller = qobject_cast<QScrollArea*>(outer))
            scroller->ensureWidgetVisible(next);
}

void navigateBy(PadButton button) {
    QWidget* popup = QApplication::activePopupWidget();
    // A dialog that has only just opened is not active yet.
    QWidget* dialog = QApplication::activeModalWidget();
    QWidget* window = popup ? popup : (dialog ? dialog : QApplication::activeWindow());
    if (!window)
        return;
    QWidget& focused = window->focusWidget() ? *window->focusWidget() : *window;
    // The style shows the focus only to those who move it without a mouse.
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    if (const auto direction = directionOf(button)) {
        constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
        const Qt::Key arrow = arrows.at(static_cast<std::size_t>(*direction));
        if (popup)
            tap(focused, arrow);
        else if (!offerArrow(focused, arrow))
            moveFocusFrom(focused, arrow);
    } else if (button == PadButton::A || button == PadButton::Start) {
        // Arriving in a list of files outlines the first one, but does not select it.
        if (auto* files = qobject_cast<QAbstractItemView*>(&focused);
            files && qobject_cast<QFileDialog*>(window))
            files->setCurrentIndex(files->currentIndex());
        const bool takesSpace =
            qobject_cast<QAbstractButton*>(&focused) || qobject_cast<QComboBox*>(&focused);
        tap(focused, takesSpace ? Qt::Key_Space : Qt::Key_Return);
    } else if (button == PadButton::B) {
        tap(focused, Qt::Key_Escape);
    } else if (button == PadButton::X || button == PadButton::Y) {
        tap(focused, button == PadButton::X ? Qt::Key_Tab : Qt::Key_Backtab);
    } else if (button == PadButton::LeftShoulder || button == PadButton::RightShoulder) {
        changeTab(focused, button == PadButton::RightShoulder ? 1 : -1);
    }
}

} // namespace serpentine

#pragma once

#include <QWidget>

namespace serpentine {

constexpr bool isArrowKey(int key) {
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

/// The focus shows only to those who move it without a mouse.
inline bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

/// The widget that an arrow key leads to from `from`, judged by where they lie; null for any other
/// key, and at an edge. One that is in line with it comes before one that is off to a side.
template <typename Widget>
Widget* neighbourTowards(int key, const QWidget& from, const QList<Widget*>& widgets) {
    const QPoint way((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Down) - (key == Qt::Key_Up));
    const auto areaOf = [](const QWidget& widget) {
        return QRect(widget.mapToGlobal(QPoint()), widget.size());
    };
    const QRect here = areaOf(from);
    Widget* nearest = nullptr;
    int shortest = 0;
    for (Widget* widget : widgets) {
        const QRect there = areaOf(*widget);
        const QPoint gap = there.center() - here.center();
        const int ahead = QPoint::dotProduct(gap, way);
        const int aside = qAbs(QPoint::dotProduct(gap, way.transposed()));
        const int reach = way.x() != 0 ? (here.width() + there.width()) / 2
                                       : (here.height() + there.height()) / 2;
        const int distance = 3 * qMax(ahead - reach, 0) + aside;
        if (5 * ahead >= 4 * reach && (!nearest || distance < shortest)) {
            nearest = widget;
            shortest = distance;
        }
    }
    return nearest;
}

/// Gives the focus to the neighbour of the widget in `page` that has it. False if there is none.
template <typename Widget>
bool moveFocusTowards(int key, const QWidget& page, const QList<Widget*>& widgets) {
    const QWidget* from = page.focusWidget();
    Widget* next = from ? neighbourTowards(key, *from, widgets) : nullptr;
    if (next)
        next->setFocus(Qt::TabFocusReason);
    return next != nullptr;
}

} // namespace serpentine

#pragma once

#include <QCoreApplication>
#include <QDropEvent>
#include <QWidget>

#include <type_traits>

namespace serpentine {

/// Drags something onto a widget, and lets go of it.
inline void dropOn(QWidget& widget, QPoint point, Qt::DropAction action, const QMimeData& data) {
    // Qt 6.4 takes only a QPoint, which Qt 6.12 deprecates.
    constexpr bool takesPointF =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    const std::conditional_t<takesPointF, QPointF, QPoint> place = point;
    QDragEnterEvent enter(place, action, &data, Qt::LeftButton, {});
    QDropEvent drop(point, action, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &enter);
    QCoreApplication::sendEvent(&widget, &drop);
}

} // namespace serpentine

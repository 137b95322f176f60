#pragma once

#include <QAccessible>
#include <QWidget>

namespace serpentine {

/// Tells a screen reader of news that takes no focus.
inline void announce(QWidget& source, const QString& text) {
    source.setAccessibleDescription(text);
    QAccessibleEvent alert(&source, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace serpentine

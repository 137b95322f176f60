#pragma once

#include <QWidget>

namespace serpentine {

/// Takes a widget, if any, out of the window now and destroys it later: its own signal may be what
/// is replacing it.
inline void retire(QWidget* widget) {
    if (!widget)
        return;
    widget->hide();
    widget->deleteLater();
}

} // namespace serpentine

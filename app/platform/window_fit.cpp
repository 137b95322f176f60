#include "app/platform/window_fit.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>
#include <QWindow>

#include <algorithm>

namespace serpentine {

WindowFit::WindowFit(QWidget& window, QSize smallest) : window_(window), smallest_(smallest) {
    window.setMinimumSize(smallest.boundedTo(window.screen()->availableSize()));
    window.installEventFilter(this);
}

bool WindowFit::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    // The frame's size is known only some time after the window shows, and no event announces it.
    const bool reframed =
        (type == QEvent::Move || type == QEvent::WindowActivate || type == QEvent::Paint) &&
        window_.windowHandle() && window_.windowHandle()->frameMargins() != frame_;
    if (reframed || type == QEvent::Show || type == QEvent::WindowStateChange)
        QMetaObject::invokeMethod(this, &WindowFit::fit, Qt::QueuedConnection);
    return false;
}

void WindowFit::fit() {
    if (!window_.isVisible())
        return;
    connect(window_.windowHandle(), &QWindow::screenChanged, this, &WindowFit::fit,
            Qt::UniqueConnection);
    disconnect(screenChanges_);
    screenChanges_ =
        connect(window_.screen(), &QScreen::availableGeometryChanged, this, &WindowFit::fit);
    frame_ = window_.windowHandle()->frameMargins();
    const QRect room = window_.screen()->availableGeometry() - frame_;
    window_.setMinimumSize(smallest_.boundedTo(room.size()));

    // A window that fits is not moved: the user may be dragging it over from another screen.
    const QSize size = window_.size().boundedTo(room.size());
    if (size == window_.size() || window_.windowState() != Qt::WindowNoState)
        return;
    const QPoint corner = window_.geometry().topLeft();
    window_.setGeometry({{std::clamp(corner.x(), room.left(), room.right() + 1 - size.width()),
                          std::clamp(corner.y(), room.top(), room.bottom() + 1 - size.height())},
                         size});
}

} // namespace serpentine

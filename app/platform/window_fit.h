#pragma once

#include <QMargins>
#include <QObject>
#include <QSize>

class QWidget;

namespace serpentine {

/// Keeps a window, with its frame, within the screen that it is on.
class WindowFit : public QObject {
public:
    /// The window is kept at `smallest` or more wherever the screen has room for that.
    WindowFit(QWidget& window, QSize smallest);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QWidget& window_;
    QSize smallest_;
    QMargins frame_;
    QMetaObject::Connection screenChanges_;
};

} // namespace serpentine

#pragma once

#include <QPointer>
#include <QWidget>

class QMouseEvent;

namespace serpentine {

/// Lets a finger drag and fling every list and scroll area. The press is held back until the finger
/// lifts, so that a drag picks nothing. QScroller's own gestures either let the press through, or
/// take the mouse's drags as well.
class FingerScrolling : public QObject {
public:
    /// Begins to watch the whole application. It may be called again.
    void start();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hold(QWidget& pressed, const QMouseEvent& press);
    void follow(const QMouseEvent& event);
    void tap(const QMouseEvent& release);

    QPointer<QWidget> viewport_;
    QPointer<QWidget> pressed_; ///< Null once the touch is known to be no tap.
    bool tapping_ = false;
};

} // namespace serpentine

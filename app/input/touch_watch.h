#pragma once

#include <QCoreApplication>
#include <QTouchEvent>

#include <functional>

namespace serpentine {

/// Reports each touch on the screen, wherever in the program it falls.
class TouchWatch final : public QObject {
public:
    explicit TouchWatch(std::function<void()> touched) : touched_(std::move(touched)) {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // A laptop's touch pad sends touch events too.
        if (event->type() == QEvent::TouchBegin &&
            static_cast<QTouchEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)
            touched_();
        return false;
    }

private:
    std::function<void()> touched_;
};

} // namespace serpentine

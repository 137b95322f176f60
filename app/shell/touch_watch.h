#pragma once

#include "app/settings/settings.h"

#include <QCoreApplication>
#include <QTouchEvent>

namespace serpentine {

/// Tells the settings of the first touch on the screen, wherever in the program it falls.
class TouchWatch final : public QObject {
public:
    explicit TouchWatch(Settings& settings) : settings_(settings) {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // A laptop's touch pad sends touch events too.
        if (event->type() == QEvent::TouchBegin &&
            static_cast<QTouchEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)
            settings_.noteTouch();
        return false;
    }

private:
    Settings& settings_;
};

} // namespace serpentine

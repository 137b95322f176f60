#pragma once

#include "app/play/show.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

namespace serpentine {

/// The one timer behind all motion. It runs only while its show asks for frames.
class GameLoop : public QObject {
    Q_OBJECT

public:
    explicit GameLoop(QObject* parent = nullptr);

    void setShow(Show* show);
    /// One frame. The timer calls it with the time that has really passed.
    void advance(Show::Time elapsed, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// From now on time passes only through `advance`, so a test runs alike on any machine.
    void ignoreRealTime() { stopwatch_.invalidate(); }
    bool isRunning() const { return timer_.isActive(); }

Q_SIGNALS:
    void advanced();

private:
    void wake();
    Show::Time lap();

    QPointer<Show> show_;
    QTimer timer_;
    QElapsedTimer stopwatch_;
    Show::Time lastLap_{};
    bool wokenInFrame_ = false;
};

} // namespace serpentine

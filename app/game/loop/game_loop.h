#pragma once

#include "app/game/loop/game_runner.h"

#include <QPointer>
#include <QTimer>

#include <functional>
#include <optional>

namespace serpentine {

/// The one timer behind all motion. It keeps to the screen's refresh rate, and runs only while its
/// runner, or someone who follows `advanced`, asks for frames.
class GameLoop : public QObject {
    Q_OBJECT

public:
    /// `refreshRate` is asked at every frame, since the window may move to another screen.
    explicit GameLoop(std::function<qreal()> refreshRate);

    void setRunner(GameRunner* runner);
    /// Asks for a frame.
    void wake();
    /// One frame, for the time that the clock says has passed. The timer calls it.
    void frame();
    void advance(Microseconds elapsed, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Reports a stall if a game against the clock has long been without a frame.
    bool noticeStall();
    /// For work that must not hold up the window.
    QDeadlineTimer deadlineIn(std::chrono::milliseconds time) const;

    /// From now on the timer does nothing, and these stand for the clock and for every deadline,
    /// so that a test runs alike on any machine.
    void simulate(std::function<Microseconds()> clock, QDeadlineTimer deadline);
    std::chrono::milliseconds untilNextFrame() const { return timer_.intervalAsDuration(); }
    bool isRunning() const { return timer_.isActive(); }

Q_SIGNALS:
    void advanced(serpentine::Microseconds elapsed);
    /// The time of the stall has not been counted.
    void stalled();

private:
    Microseconds lap();
    Microseconds period() const;
    void scheduleFrame();

    QPointer<GameRunner> runner_;
    QTimer timer_;
    std::function<qreal()> refreshRate_;
    std::function<Microseconds()> clock_;
    std::optional<QDeadlineTimer> simulatedDeadline_;
    Microseconds lastLap_{};
    Microseconds due_{};
    bool wokenInFrame_ = false;
};

} // namespace serpentine

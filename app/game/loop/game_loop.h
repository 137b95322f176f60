#pragma once

#include "app/game/loop/game_runner.h"

#include <QPointer>
#include <QTimer>

#include <functional>
#include <optional>

namespace serpentine {

/// The one timer behind all animation. It follows the screen's refresh rate, and runs only while
/// its runner, or a listener to `advanced`, asks for frames.
class GameLoop : public QObject {
    Q_OBJECT

public:
    /// `refreshRate` is asked at every frame, since the window may move to another screen.
    explicit GameLoop(std::function<qreal()> refreshRate);

    void setRunner(GameRunner* runner);
    /// Asks for a frame.
    void wake();
    /// Runs one frame, with the time step that the clock gives. The timer calls this.
    void frame();
    void advance(Microseconds elapsed, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Emits `stalled` and returns true if a timed game has gone too long without a frame.
    bool noticeStall();
    /// Returns a deadline for work that must not block the window. Tests can override it.
    QDeadlineTimer deadlineIn(std::chrono::milliseconds time) const;

    /// For tests: disables the timer and replaces the clock and every deadline, so that the result
    /// is the same on any machine.
    void simulate(std::function<Microseconds()> clock, QDeadlineTimer deadline);
    std::chrono::milliseconds untilNextFrame() const { return timer_.intervalAsDuration(); }
    bool isRunning() const { return timer_.isActive(); }

Q_SIGNALS:
    void advanced(serpentine::Microseconds elapsed);
    /// A timed game went too long without a frame. That time was not charged to the game.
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

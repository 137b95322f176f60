#pragma once

#include "app/game/stage/stage.h"

#include <QDeadlineTimer>

#include <chrono>

namespace serpentine {

using Microseconds = std::chrono::microseconds;

/// What the game loop keeps moving: a game being played, or a replay.
class GameRunner : public QObject {
    Q_OBJECT

public:
    virtual Stage& stage() = 0;
    /// Advances one frame, and returns whether another is needed. A runner that goes faster than
    /// real time stops working at the deadline.
    virtual bool advance(Microseconds elapsed, QDeadlineTimer deadline) = 0;
    /// Accounts for time that passed while no frames ran.
    virtual void skip(Microseconds /*idle*/) {}
    /// Whether a gap between frames would help or harm the player right now.
    virtual bool isAgainstTheClock() const { return false; }

Q_SIGNALS:
    void woken();
    void stageReplaced();
};

inline qreal inSeconds(Microseconds time) {
    return std::chrono::duration<qreal>(time).count();
}

inline Microseconds scaled(Microseconds time, qreal factor) {
    return std::chrono::round<Microseconds>(time * factor);
}

} // namespace serpentine

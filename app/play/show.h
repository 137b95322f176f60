#pragma once

#include "app/play/stage.h"

#include <QDeadlineTimer>

#include <chrono>

namespace serpentine {

/// What the game loop keeps moving: a game being played, or a replay.
class Show : public QObject {
    Q_OBJECT

public:
    using Time = std::chrono::microseconds;

    virtual Stage& stage() = 0;
    /// Moves on by one frame, and says whether another is needed. A show that runs faster than
    /// real time stops working at the deadline.
    virtual bool advance(Time elapsed, QDeadlineTimer deadline) = 0;
    /// Accounts for a time without frames.
    virtual void skip(Time /*idle*/) {}
    /// Whether time without frames would be to the player's gain or harm just now.
    virtual bool isAgainstTheClock() const { return false; }

Q_SIGNALS:
    void woken();
    void stageReplaced();
};

inline qreal inSeconds(Show::Time time) {
    return std::chrono::duration<qreal>(time).count();
}

inline Show::Time scaled(Show::Time time, qreal factor) {
    return std::chrono::round<Show::Time>(time * factor);
}

} // namespace serpentine

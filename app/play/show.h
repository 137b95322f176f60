#pragma once

#include "app/play/stage.h"

#include <chrono>

namespace serpentine {

/// What the game loop keeps moving: a game being played, or a replay.
class Show : public QObject {
    Q_OBJECT

public:
    using Time = std::chrono::microseconds;

    virtual Stage& stage() = 0;
    /// Moves on by one frame, and says whether another is needed.
    virtual bool advance(Time elapsed) = 0;
    /// Accounts for a time in which no frames were needed.
    virtual void skip(Time /*idle*/) {}

Q_SIGNALS:
    void woken();
    void stageReplaced();
};

/// A show that runs faster than real time leaves the rest of the frame for drawing.
inline constexpr std::chrono::milliseconds mostWorkInAFrame{9};

inline qreal inSeconds(Show::Time time) {
    return std::chrono::duration<qreal>(time).count();
}

inline Show::Time scaled(Show::Time time, qreal factor) {
    return std::chrono::round<Show::Time>(time * factor);
}

} // namespace serpentine

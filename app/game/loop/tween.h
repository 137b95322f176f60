#pragma once

#include "app/game/loop/game_loop.h"

namespace serpentine {

/// A short widget animation that the game loop drives. It is destroyed with its owner.
class Tween : public QObject {
public:
    /// `pose` gets the seconds that have passed: 0 at once, and `length` last of all.
    Tween(GameLoop& loop, QObject& owner, qreal length, const std::function<void(qreal)>& pose)
        : QObject(&owner) {
        connect(&loop, &GameLoop::advanced, this,
                [this, &loop, length, pose](Microseconds elapsed) {
                    time_ = std::min(time_ + inSeconds(elapsed), length);
                    pose(time_);
                    if (time_ < length)
                        return loop.wake();
                    loop.disconnect(this);
                    deleteLater();
                });
        pose(0);
        loop.wake();
    }

private:
    qreal time_ = 0;
};

} // namespace serpentine

#pragma once

#include "resources/art/snake/snake_art.h"

#include <vector>

namespace serpentine {

/// Hides the jump of a snake whose way was guessed wrong. Its head hurries from the fork along the
/// true way, while the wrong way fades.
class CourseCorrection {
public:
    /// Call with each frame's pose, whose head it may hold back. A snake that is not `underWay` may
    /// be anywhere in the next frame.
    void follow(SnakePose& pose, bool underWay, qreal seconds);

    /// The wrong way. Its track is empty once it has faded.
    SnakePose echo() const;
    qreal echoOpacity() const { return echoOpacity_; }

private:
    std::vector<TrackCell> last_;
    qreal lastHead_ = 0;
    qreal lag_ = 0; ///< In cells.
    std::vector<TrackCell> echo_;
    qreal echoHead_ = 0;
    qreal echoOpacity_ = 0;
};

} // namespace serpentine

#pragma once

#include "core/base/cell.h"

#include <QPointF>

#include <optional>

namespace serpentine {

/// Tells a swipe from a tap and from holding, for a finger or the mouse. Points are in pixels.
class SnakeGestures {
public:
    /// A finger that has swiped goes on swiping until it is lifted. A mouse that stays down leads
    /// the snake, however it has moved.
    void press(QPointF at, bool isFinger);
    /// Returns the way of a swipe as soon as it is long enough, and again at each of its corners.
    std::optional<Direction> drag(QPointF to);
    void pass(qreal seconds);
    /// Returns whether it was a tap.
    bool release();

    bool isDown() const { return touch_.has_value(); }
    /// Where the pointer is, once it has been held long enough to lead the snake.
    std::optional<QPointF> lead() const;
    /// A press that has turned the snake is no tap as well.
    void noteTurn() { touch_->hasTurned = true; }

private:
    struct Touch {
        QPointF at;
        QPointF anchor; ///< Where the last stretch of a swipe began.
        bool isFinger = false;
        qreal seconds = 0;
        std::optional<Direction> swiped;
        bool hasTurned = false;
    };

    std::optional<Touch> touch_;
};

} // namespace serpentine

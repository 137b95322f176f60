#pragma once

#include "core/base/cell.h"

#include <QPointF>

#include <optional>

namespace serpentine {

/// Tells a swipe from a tap, for a finger or the mouse. Points are in pixels.
class SnakeGestures {
public:
    void press(QPointF at);
    /// Returns the way of a swipe as soon as it is long enough, and again at each of its corners.
    std::optional<Direction> drag(QPointF to);
    /// Returns whether it was a tap.
    bool release();

private:
    std::optional<QPointF> anchor_; ///< Where the last stretch began, while the pointer is down.
    std::optional<Direction> swiped_;
};

/// The direction that is nearest to that of `offset`.
Direction mainWayOf(QPointF offset);
/// The turn of a moving snake towards a tap that is `offset` cells from its head. It is never back
/// into the neck. A snake goes straight on by itself, so a tap beside its lane always turns it.
Direction turnTowards(QPointF offset, Direction heading);

} // namespace serpentine

#include "app/games/snake/snake_gestures.h"

#include <algorithm>
#include <utility>

namespace serpentine {

namespace {

/// More than a shaky tap moves.
constexpr qreal shortestSwipe = 20;

qreal lengthAlong(QPointF offset, Direction direction) {
    const Cell step = neighbour({}, direction);
    return offset.x() * step.x + offset.y() * step.y;
}

} // namespace

Direction mainWayOf(QPointF offset) {
    return std::ranges::max(allDirections, {},
                            [offset](Direction way) { return lengthAlong(offset, way); });
}

void SnakeGestures::press(QPointF at) {
    anchor_ = at;
    swiped_.reset();
}

std::optional<Direction> SnakeGestures::drag(QPointF to) {
    if (!anchor_)
        return std::nullopt;
    const QPointF travel = to - *anchor_;
    const Direction way = mainWayOf(travel);
    const qreal length = lengthAlong(travel, way);
    if (length < shortestSwipe)
        return std::nullopt;
    anchor_ = to;
    // Only a clear corner turns again, or a slanting swipe would zigzag.
    const bool isSlanting = length < 2 * qAbs(lengthAlong(travel, turnedRight(way)));
    if (swiped_ && (swiped_ == way || isSlanting))
        return std::nullopt;
    swiped_ = way;
    return way;
}

bool SnakeGestures::release() {
    return std::exchange(anchor_, std::nullopt) && !swiped_;
}

Direction turnTowards(QPointF offset, Direction heading) {
    const qreal ahead = lengthAlong(offset, heading);
    const qreal aside = lengthAlong(offset, turnedRight(heading));

    if (ahead > -0.5 && qAbs(aside) <= 0.5)
        return heading;
    return aside > 0 ? turnedRight(heading) : turnedLeft(heading);
}

} // namespace serpentine

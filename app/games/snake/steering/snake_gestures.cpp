#include "app/games/snake/steering/snake_gestures.h"

#include "app/games/snake/steering/pointer_turns.h"

#include <utility>

namespace serpentine {

namespace {

/// More than a shaky tap moves.
constexpr qreal shortestSwipe = 20;
// In seconds.
constexpr qreal shortestHold = 0.25;
constexpr qreal slowestTap = 0.5;

} // namespace

void SnakeGestures::press(QPointF at, bool isFinger) {
    touch_ = Touch{.at = at, .anchor = at, .isFinger = isFinger};
}

std::optional<Direction> SnakeGestures::drag(QPointF to) {
    if (!touch_)
        return std::nullopt;
    touch_->at = to;
    const QPointF travel = to - touch_->anchor;
    const Direction way = mainWayOf(travel);
    const qreal length = lengthAlong(travel, way);
    if (lead() || length < shortestSwipe)
        return std::nullopt;
    touch_->anchor = to;
    // Only a clear corner turns again, or a slanting swipe would zigzag.
    const bool isSlanting = length < 2 * qAbs(lengthAlong(travel, turnedRight(way)));
    if (touch_->swiped && (touch_->swiped == way || isSlanting))
        return std::nullopt;
    touch_->swiped = way;
    return way;
}

void SnakeGestures::pass(qreal seconds) {
    if (touch_)
        touch_->seconds += seconds;
}

bool SnakeGestures::release() {
    const auto touch = std::exchange(touch_, std::nullopt);
    return touch && !touch->swiped && !touch->hasTurned && touch->seconds < slowestTap;
}

std::optional<QPointF> SnakeGestures::lead() const {
    if (!touch_ || (touch_->swiped && touch_->isFinger))
        return std::nullopt;
    // A swipe with the mouse takes longer than a click.
    const qreal wait = touch_->swiped ? slowestTap : shortestHold;
    return touch_->seconds >= wait ? std::optional(touch_->at) : std::nullopt;
}

} // namespace serpentine

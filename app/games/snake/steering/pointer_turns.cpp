#include "app/games/snake/steering/pointer_turns.h"

#include <algorithm>

namespace serpentine {

qreal lengthAlong(QPointF offset, Direction direction) {
    const Cell step = neighbour({}, direction);
    return offset.x() * step.x + offset.y() * step.y;
}

Direction mainWayOf(QPointF offset) {
    return std::ranges::max(allDirections, {},
                            [offset](Direction way) { return lengthAlong(offset, way); });
}

Direction turnTowards(QPointF offset, Direction heading) {
    const qreal ahead = lengthAlong(offset, heading);
    const qreal aside = lengthAlong(offset, turnedRight(heading));
    if (ahead > -0.5 && qAbs(aside) <= 0.5)
        return heading;
    return aside > 0 ? turnedRight(heading) : turnedLeft(heading);
}

Direction turnToFollow(QPointF offset, Direction heading,
                       const std::function<bool(Direction)>& isClear) {
    const qreal ahead = lengthAlong(offset, heading);
    const qreal aside = lengthAlong(offset, turnedRight(heading));
    const Direction towards = aside > 0 ? turnedRight(heading) : turnedLeft(heading);
    const bool isInLane = qAbs(aside) <= 0.5;
    if (ahead > 0.5) {
        // It keeps its lane unless the pointer is far more to the side, or it would zigzag.
        const bool wantsTurn = !isInLane && (qAbs(aside) > 2 * ahead + 1 || !isClear(heading));
        return wantsTurn && isClear(towards) ? towards : heading;
    }
    if (isClear(towards))
        return towards;
    return (isInLane || !isClear(heading)) && isClear(opposite(towards)) ? opposite(towards)
                                                                         : heading;
}

} // namespace serpentine

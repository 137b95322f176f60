// The part of SnakeStage that turns swipes, taps and holding into intents, for the first person.

#include "app/games/snake/arena_item.h"
#include "app/games/snake/snake_stage.h"
#include "app/games/snake/steering/pointer_turns.h"

#include <QGraphicsSceneMouseEvent>

namespace serpentine {

void SnakeStage::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    if (!isInteractive() || event->button() != Qt::LeftButton)
        return;
    event->accept();
    // Frames time the hold. Waking first keeps idle time out of it.
    Q_EMIT woken();
    gestures_.press(event->scenePos(), event->source() != Qt::MouseEventNotSynthesized);
}

// The second of two quick taps comes as a double click.
void SnakeStage::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) {
    mousePressEvent(event);
}

void SnakeStage::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        gestures_.release();
    else if (const auto way = gestures_.drag(event->scenePos()))
        steer(*way);
}

void SnakeStage::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !gestures_.release())
        return;
    const std::vector<Direction>& queued = ahead_.players()[firstSeat()].turns;
    const Direction heading = queued.empty() ? ownSnake().heading : queued.back();
    const QPointF offset = cellsFromHead(event->scenePos());
    // A snake that has not started may set off any way.
    steer(ahead_.phase() == Session::Phase::Ready ? mainWayOf(offset)
                                                  : turnTowards(offset, heading));
}

// The release goes to whatever has taken the focus, such as the pause card.
void SnakeStage::focusOutEvent(QFocusEvent* event) {
    gestures_.release();
    Stage::focusOutEvent(event);
}

void SnakeStage::followPointer(qreal seconds) {
    gestures_.pass(seconds);
    // The next life waits for a new press, as it does for a new key.
    if (ahead_.phase() == Session::Phase::RoundOver && !session_.isMatch())
        gestures_.release();
    const auto lead = gestures_.lead();
    if (!lead || !ownSnake().alive || session_.playsItself() ||
        !ahead_.players()[firstSeat()].turns.empty())
        return;
    const snake::World& world = ahead_.world();
    const bool isReady = ahead_.phase() == Session::Phase::Ready;
    const Direction way =
        turnToFollow(cellsFromHead(*lead), ownSnake().heading, [&](Direction turn) {
            return world.isClearNext(world.step(firstSeat(), turn));
        });
    if (!isReady && way == ownSnake().heading)
        return;
    gestures_.noteTurn();
    steer(way);
}

QPointF SnakeStage::cellsFromHead(QPointF point) const {
    return (point - arena_->centreOf(ownSnake().head())) / arena_->cellSize();
}

void SnakeStage::steer(Direction way) {
    handle({.type = Intent::Type::Move, .direction = way});
}

} // namespace serpentine

// The part of SnakeStage that turns swipes and taps into intents, for the first person.

#include "app/games/snake/arena_item.h"
#include "app/games/snake/snake_stage.h"

#include <QGraphicsSceneMouseEvent>

namespace serpentine {

void SnakeStage::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    if (!isInteractive() || event->button() != Qt::LeftButton)
        return;
    event->accept();
    gestures_.press(event->scenePos());
}

// The second of two quick taps comes as a double click.
void SnakeStage::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) {
    mousePressEvent(event);
}

void SnakeStage::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    if (const auto way = gestures_.drag(event->scenePos()))
        steer(*way);
}

void SnakeStage::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !gestures_.release())
        return;
    const snake::Snake& snake = session_.world().snakes().front();
    const std::vector<Direction>& queued = session_.players().front().turns;
    const QPointF offset = event->scenePos() - arena_->centreOf(snake.head());
    const Direction heading = queued.empty() ? snake.heading : queued.back();
    // A snake that has not started has no neck yet.
    steer(session_.phase() == Session::Phase::Ready
              ? mainWayOf(offset)
              : turnTowards(offset / arena_->cellSize(), heading));
}

void SnakeStage::steer(Direction way) {
    handle({.type = Intent::Type::Move, .direction = way});
}

} // namespace serpentine

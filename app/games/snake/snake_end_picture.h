#pragma once

#include "app/game/catalogue/game_info.h"

namespace serpentine {

namespace snake {
class SnakeSession;
}

/// The last position of the last round. Snakes that lost it are faint.
void paintSnakeEnd(const snake::SnakeSession& session, QPainter& painter, const QRectF& area,
                   const EndStyle& style);

} // namespace serpentine

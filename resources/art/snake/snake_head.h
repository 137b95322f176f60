#pragma once

#include "core/base/cell.h"
#include "resources/art/snake/looks/snake_look.h"

#include <QRectF>

#include <optional>

class QPainter;

namespace serpentine {

/// `mouth`, `tongue` and `daze` are fractions, where 1 is fully open, out or finished.
struct SnakeFace {
    qreal lag = 0;  ///< The degrees by which the head has yet to come round in a turn.
    qreal gaze = 0; ///< In degrees clockwise from straight ahead.
    qreal mouth = 0;
    qreal tongue = 1;
    bool blinks = false;
    std::optional<qreal> daze; ///< The progress of the animation after a crash.
};

/// The mascot's face, with its chin towards `facing`. It reaches up to a cell past its own.
void paintSnakeHead(QPainter& painter, const QRectF& cell, Direction facing, SnakeLook look,
                    const Theme& theme, const SnakeFace& face = {});

} // namespace serpentine

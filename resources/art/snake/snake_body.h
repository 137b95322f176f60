#pragma once

#include "core/base/cell.h"
#include "resources/art/snake/looks/snake_look.h"

#include <QRectF>

#include <span>

class QPainter;

namespace serpentine {

/// A cut across a body, in cells from the middle of the cell that it lies in.
struct Rib {
    QPointF centre;
    QPointF forward; ///< Of length 1, towards the head.
    qreal girth = 1; ///< Against that of the plain body.
    /// How far into the pattern it lies, in cells, from 0 to 2.
    qreal along = 0;
};

/// The way of a body through one cell: straight on, or round a quarter of a circle.
struct Bend {
    /// `along` runs from -0.5, where the body comes in, to 0.5, where it leaves.
    Rib at(qreal along) const;

    Direction entered = Direction::Right;
    Direction left = Direction::Right;
};

/// Paints the body between the ribs, which are evenly spaced, in order from the head. With `isTip`,
/// it is rounded off behind the last one.
void paintBody(QPainter& painter, const QRectF& cell, std::span<const Rib> ribs, bool isTip,
               SnakeLook look, const Theme& theme);

} // namespace serpentine

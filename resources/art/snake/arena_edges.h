#pragma once

#include "core/snake/rules/arena.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

#include <QPainterPath>

class QPainter;

namespace serpentine {

/// The frame round an arena, in pixels.
struct ArenaFrame {
    /// How far it reaches out from the cells, with its shadow.
    qreal reach() const { return verge + 1.7 * width; }
    /// The line on which it is centred.
    QPainterPath outline(const QRectF& cells) const;

    qreal width = 0;
    qreal verge = 0; ///< The strip of grass between the cells and the frame.
};

/// A solid edge is a gold frame. Where an edge wraps, the frame gives way to a row of lights.
void paintEdges(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                ArenaFrame frame, const Theme& theme);

} // namespace serpentine

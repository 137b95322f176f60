#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/board_geometry.h"

#include <QPainterPath>

namespace serpentine {

/// A line around the tiles of a board, and around each of its holes, with round corners.
class FloorOutline {
public:
    /// It keeps `distance` away from the tiles.
    FloorOutline(const Grid<gems::Piece>& cells, const BoardGeometry& geometry, qreal distance);

    const QPainterPath& path() const { return path_; }
    /// The straight parts. Each runs with the tiles on its right.
    QList<QLineF> sides() const;
    /// The middle of each bend.
    QList<QPointF> corners() const;

private:
    QPainterPath path_;
};

} // namespace serpentine

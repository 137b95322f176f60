#pragma once

#include "core/base/grid.h"

#include <QRectF>

namespace serpentine {

/// Where the cells of a board lie on a canvas.
struct BoardGeometry {
    /// The largest board that fits in the middle of `area` with every edge on a device pixel.
    static BoardGeometry fitted(Size size, const QRectF& area, qreal pixelRatio);

    friend bool operator==(const BoardGeometry&, const BoardGeometry&) = default;

    QRectF bounds() const { return {origin, QSizeF(size.width, size.height) * cellSize}; }
    QRectF rectOf(Cell cell) const {
        return {origin + QPointF(cell.x, cell.y) * cellSize, QSizeF(cellSize, cellSize)};
    }
    QPointF centreOf(Cell cell) const { return rectOf(cell).center(); }
    /// The cell under a point; it may lie outside the board.
    Cell cellAt(QPointF point) const;
    /// The columns and rows of the board that `area` touches.
    QRect cellsIn(const QRectF& area) const;

    Size size;
    QPointF origin;
    qreal cellSize = 1;
    qreal pixelRatio = 1;
};

/// One cell's step in a direction, as a vector of length 1.
QPointF unitVector(Direction direction);

} // namespace serpentine

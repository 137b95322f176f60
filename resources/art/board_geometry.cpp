#include "resources/art/board_geometry.h"

#include <QtMath>

#include <algorithm>

namespace serpentine {

BoardGeometry BoardGeometry::fitted(Size size, const QRectF& area, qreal pixelRatio) {
    const qreal room = std::min(area.width() / size.width, area.height() / size.height);
    // Below two pixels a cell, whole pixels would waste most of the area.
    const qreal pixels = room * pixelRatio;
    const qreal cellSize = (pixels < 2 ? std::max(pixels, 0.1) : std::floor(pixels)) / pixelRatio;
    const QPointF corner = area.center() - QPointF(size.width, size.height) * cellSize / 2;
    return {size, QPointF((corner * pixelRatio).toPoint()) / pixelRatio, cellSize, pixelRatio};
}

Cell BoardGeometry::cellAt(QPointF point) const {
    const QPointF offset = (point - origin) / cellSize;
    return {qFloor(offset.x()), qFloor(offset.y())};
}

QRect BoardGeometry::cellsIn(const QRectF& area) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) &
           QRect(0, 0, size.width, size.height);
}

QPointF unitVector(Direction direction) {
    const Cell step = neighbour({}, direction);
    return QPoint(step.x, step.y);
}

} // namespace serpentine

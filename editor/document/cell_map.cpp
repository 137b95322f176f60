#include "editor/document/cell_map.h"

#include <algorithm>

namespace serpentine {

Cell nearestIn(const QRect& area, Cell cell) {
    return {std::clamp(cell.x, area.left(), area.right()),
            std::clamp(cell.y, area.top(), area.bottom())};
}

std::vector<Cell> cellsOf(const QRect& area) {
    std::vector<Cell> cells;
    for (const Cell offset : CellRange({area.width(), area.height()}))
        cells.push_back(cellOf(area.topLeft()) + offset);
    return cells;
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const QPoint gap = pointOf(to - from);
    const int steps = std::max(qAbs(gap.x()), qAbs(gap.y()));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from + cellOf((QPointF(gap) * step / steps).toPoint()));
    return cells;
}

CellMap CellMap::shift(Cell by) {
    return CellMap(QTransform::fromTranslate(by.x, by.y));
}

CellMap CellMap::flip(const QRect& area, Qt::Orientation orientation) {
    return CellMap(orientation == Qt::Horizontal
                       ? QTransform(-1, 0, 0, 1, area.left() + area.right(), 0)
                       : QTransform(1, 0, 0, -1, 0, area.top() + area.bottom()));
}

CellMap CellMap::turn(const QRect& area, bool clockwise) {
    const CellMap transpose(QTransform(0, 1, 1, 0, area.x() - area.y(), area.y() - area.x()));
    return flip(area, clockwise ? Qt::Vertical : Qt::Horizontal).then(transpose);
}

Direction CellMap::operator()(Direction direction) const {
    const Cell step = (*this)(neighbour({}, direction)) - (*this)(Cell{});
    return *std::ranges::find(allDirections, step,
                              [](Direction each) { return neighbour({}, each); });
}

QRect CellMap::operator()(const QRect& area) const {
    return QRect::span(transform_.map(area.topLeft()), transform_.map(area.bottomRight()));
}

} // namespace serpentine

#pragma once

#include "core/base/grid.h"

#include <QRect>
#include <QTransform>

#include <vector>

namespace serpentine {

inline QPoint pointOf(Cell cell) {
    return {cell.x, cell.y};
}

inline Cell cellOf(QPoint point) {
    return {point.x(), point.y()};
}

inline QRect areaOf(Size size) {
    return {0, 0, size.width, size.height};
}

/// The smallest area that holds both cells.
inline QRect spanning(Cell a, Cell b) {
    return QRect::span(pointOf(a), pointOf(b));
}

Cell nearestIn(const QRect& area, Cell cell);
std::vector<Cell> cellsOf(const QRect& area);

/// From `from` to `to` without gaps.
std::vector<Cell> lineBetween(Cell from, Cell to);

/// A shift, a flip, a quarter turn or a series of them, applied by calling it.
class CellMap {
public:
    CellMap() = default;
    static CellMap shift(Cell by);
    /// Leaves `area` where it is.
    static CellMap flip(const QRect& area, Qt::Orientation orientation);
    /// Leaves the top left of `area` where it is.
    static CellMap turn(const QRect& area, bool clockwise);

    CellMap then(const CellMap& next) const { return CellMap(transform_ * next.transform_); }

    Cell operator()(Cell cell) const { return cellOf(transform_.map(pointOf(cell))); }
    Direction operator()(Direction direction) const;
    QRect operator()(const QRect& area) const;

private:
    explicit CellMap(const QTransform& transform) : transform_(transform) {}

    QTransform transform_;
};

} // namespace serpentine

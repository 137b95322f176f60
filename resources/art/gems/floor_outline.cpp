#include "resources/art/gems/floor_outline.h"

#include "resources/art/clay/shapes.h"

#include <QRegion>
#include <QTransform>
#include <QtMath>

namespace serpentine {

namespace {

/// The points at which a closed shape of level and upright sides turns.
QPolygonF turningPointsOf(const QPolygonF& shape) {
    const qsizetype count = shape.size() - 1;
    QPolygonF corners;
    for (qsizetype index = 0; index < count; ++index)
        if (const QPointF across = shape[index + 1] - shape[(index + count - 1) % count];
            !qFuzzyIsNull(across.x()) && !qFuzzyIsNull(across.y()))
            corners << shape[index];
    return corners;
}

} // namespace

FloorOutline::FloorOutline(const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                           qreal distance) {
    // A region has whole coordinates, so it is made at a scale of its own.
    constexpr int side = 200;
    const qreal scale = geometry.cellSize / side;
    const int reach = qCeil(distance / scale);
    QRegion covered;
    for (const Cell cell : cells.cells())
        if (cells[cell].kind != gems::Kind::Hole)
            covered += QRect(cell.x * side, cell.y * side, side, side) + (QMargins() + reach);
    QPainterPath square;
    square.addRegion(covered);
    for (const QPolygonF& shape : square.simplified().toSubpathPolygons())
        path_.addPath(softened(turningPointsOf(shape), 0.16 * side + reach));
    path_ = QTransform::fromScale(scale, scale).map(path_).translated(geometry.origin);
}

QList<QLineF> FloorOutline::sides() const {
    QList<QLineF> sides;
    for (int index = 1; index < path_.elementCount(); ++index) {
        const QLineF side(path_.elementAt(index - 1), path_.elementAt(index));
        if (!path_.elementAt(index).isLineTo() || side.length() < 1)
            continue;
        const QLineF left = side.normalVector().unitVector();
        sides << (path_.contains(side.center() + left.p2() - left.p1())
                      ? QLineF(side.p2(), side.p1())
                      : side);
    }
    return sides;
}

QList<QPointF> FloorOutline::corners() const {
    const auto point = [this](int index) -> QPointF { return path_.elementAt(index); };
    QList<QPointF> corners;
    for (int index = 1; index < path_.elementCount(); ++index)
        if (path_.elementAt(index).isCurveTo())
            corners << (point(index - 1) + 3 * point(index) + 3 * point(index + 1) +
                        point(index + 2)) /
                           8;
    return corners;
}

} // namespace serpentine

#include "resources/art/gems/gem_floor.h"

#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

using gems::Kind;

qreal frameWidthOf(const BoardGeometry& geometry) {
    const QRectF bounds = geometry.bounds();
    return std::min(geometry.cellSize / 4, 2 + std::max(bounds.width(), bounds.height()) / 75);
}

/// An arrow under the lowest cell of each column, where a relic leaves.
void paintExits(QPainter& painter, const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                const Theme& theme) {
    if (std::ranges::count(cells, Kind::Relic, &gems::Piece::kind) == 0)
        return;
    const qreal width = frameWidthOf(geometry);
    for (int x = 0; x < cells.width(); ++x) {
        Cell exit{x, cells.height() - 1};
        while (exit.y >= 0 && cells[exit].kind == Kind::Hole)
            --exit.y;
        if (exit.y < 0)
            continue;
        const QPointF edge = geometry.centreOf(exit) + QPointF(0, geometry.cellSize / 2);
        const QRectF place(edge - QPointF(1.4 * width, 0), QSizeF(2.8, 1.9) * width);
        const UnitSquare square(painter, place);
        painter.setPen(roundPen(ink, 0.18));
        painter.setBrush(theme.isHighContrast() ? QBrush(theme.accent)
                                                : glaze(tones::green, {-1, -1, 2, 2}));
        painter.drawPolygon(QPolygonF({{-0.9, -0.9}, {0.9, -0.9}, {0, 0.9}}));
    }
}

/// Adds a closed shape of level and upright sides, with its corners rounded.
void addRounded(QPainterPath& path, const QPolygonF& shape, qreal radius) {
    const auto around = [](const QPolygonF& points, qsizetype index) {
        return points[(index + points.size()) % points.size()];
    };
    const QPolygonF points = shape.first(shape.size() - 1);
    QPolygonF corners;
    for (qsizetype index = 0; index < points.size(); ++index)
        if (const QPointF across = around(points, index + 1) - around(points, index - 1);
            !qFuzzyIsNull(across.x()) && !qFuzzyIsNull(across.y()))
            corners << points[index];
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const auto towards = [&](qsizetype other) {
            const QLineF side(corners[index], around(corners, other));
            return side.pointAt(std::min(radius / side.length(), 0.5));
        };
        index == 0 ? path.moveTo(towards(-1)) : path.lineTo(towards(index - 1));
        path.quadTo(corners[index], towards(index + 1));
    }
    path.closeSubpath();
}

/// The outline of the tiles, grown by `distance`.
QPainterPath outlineAround(const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                           qreal distance) {
    // A region has whole coordinates, so it is made at a scale of its own.
    constexpr int side = 200;
    const qreal scale = geometry.cellSize / side;
    const int reach = qCeil(distance / scale);
    QRegion covered;
    for (const Cell cell : cells.cells())
        if (cells[cell].kind != Kind::Hole)
            covered += QRect(cell.x * side, cell.y * side, side, side) + (QMargins() + reach);
    QPainterPath square;
    square.addRegion(covered);
    QPainterPath outline;
    for (const QPolygonF& shape : square.simplified().toSubpathPolygons())
        addRounded(outline, shape, 0.16 * side + reach);
    return QTransform::fromScale(scale, scale).map(outline).translated(geometry.origin);
}

void paintFloorInFrame(QPainter& painter, const Grid<gems::Piece>& cells,
                       const BoardGeometry& geometry, qreal margin, qreal width,
                       const Theme& theme) {
    const QPainterPath outline = outlineAround(cells, geometry, margin + width / 2);
    QLinearGradient depth(geometry.bounds().topLeft(), geometry.bounds().bottomLeft());
    depth.setStops({{0, QColor(0x1a1152)}, {1, QColor(0x0e0930)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, theme.isHighContrast() ? QBrush(theme.floor) : depth);
    // The frame's lip lies under the tiles, so that the top row is as clear as the others.
    paintGoldFrame(painter, outline, width, theme);
    for (const Cell cell : cells.cells())
        if (cells[cell].kind != Kind::Hole)
            paintGemsTile(painter, cell, geometry, theme);
    painter.restore();
    paintExits(painter, cells, geometry, theme);
}

} // namespace

BoardGeometry fittedInFrame(Size size, const QRectF& area, qreal pixelRatio) {
    const BoardGeometry bare = BoardGeometry::fitted(size, area, pixelRatio);
    const qreal width = frameWidthOf(bare);
    const qreal rim = floorMargin * bare.cellSize + width;
    return BoardGeometry::fitted(size, area.adjusted(rim, rim, -rim, -rim - 0.7 * width),
                                 pixelRatio);
}

void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme) {
    const qreal width = frameWidthOf(geometry);
    paintFloorInFrame(painter, cells, geometry, floorMargin * geometry.cellSize, width, theme);
}

void paintSlimGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                        const BoardGeometry& geometry, const Theme& theme) {
    paintFloorInFrame(painter, cells, geometry, 0, std::min(frameWidthOf(geometry), 4.0), theme);
}

void paintGemsTile(QPainter& painter, Cell cell, const BoardGeometry& geometry,
                   const Theme& theme) {
    const bool even = (cell.x + cell.y) % 2 == 0;
    const qreal depth = 1.0 * cell.y / geometry.size.height;
    const QColor colour = theme.isHighContrast()
                              ? (even ? theme.floorAlternate : theme.floor)
                              : blended(even ? 0x33277e : 0x271c68, 0x150e42, 0.45 * depth);
    const qreal gap = geometry.cellSize / 50;
    if (gap < 0.3)
        return painter.fillRect(geometry.rectOf(cell), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(geometry.rectOf(cell).adjusted(gap, gap, -gap, -gap), 6 * gap, 6 * gap);
}

} // namespace serpentine

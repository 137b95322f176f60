#include "resources/art/snake/arena_edges.h"

#include "resources/art/shine.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

#include <functional>

namespace serpentine {

namespace {

/// How far the frame bends round a corner, in its own widths.
constexpr qreal cornerBend = 1.4;

QRectF middleOf(ArenaFrame frame, const QRectF& cells) {
    return cells + (QMarginsF() + frame.verge + frame.width / 2);
}

/// Calls `visit` with each cell along a side, and the piece of the frame's line that is beside it.
void alongSide(const BoardGeometry& geometry, ArenaFrame frame, Direction side,
               const std::function<void(Cell, QLineF)>& visit) {
    const auto [width, height] = geometry.size;
    const bool level = side == Direction::Up || side == Direction::Down;
    const QPointF out = unitVector(side) * ((geometry.cellSize + frame.width) / 2 + frame.verge);
    const QPointF half = (level ? QPointF(1, 0) : QPointF(0, 1)) * geometry.cellSize / 2;
    for (int place = 0; place < (level ? width : height); ++place) {
        const Cell cell = level ? Cell{place, side == Direction::Up ? 0 : height - 1}
                                : Cell{side == Direction::Left ? 0 : width - 1, place};
        const QPointF middle = geometry.centreOf(cell) + out;
        visit(cell, {middle - half, middle + half});
    }
}

/// Four brackets, whose arms are `arm` long.
QPainterPath cornersOf(const QRectF& rect, qreal bend, qreal arm) {
    QPainterPath corners;
    for (const QPointF corner :
         {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const QPointF across(corner.x() < rect.center().x() ? 1 : -1, 0);
        const QPointF down(0, corner.y() < rect.center().y() ? 1 : -1);
        corners.moveTo(corner + across * arm);
        corners.lineTo(corner + across * bend);
        corners.cubicTo(corner + across * bend * 0.45, corner + down * bend * 0.45,
                        corner + down * bend);
        corners.lineTo(corner + down * arm);
    }
    return corners;
}

void paintEdgeLights(QPainter& painter, const QPolygonF& lights, qreal width, qreal pixelRatio,
                     const Theme& theme) {
    const QSizeF size = QSizeF(2, 2) * std::ceil(1.3 * width);
    const QPixmap light = rasterised(size, pixelRatio, [&](QPainter& to, const QRectF& area) {
        paintGlow(to, area.center(), area.width() / 2, withAlpha(tones::blue.body, 0.9), theme);
        to.setPen(roundPen(theme.isHighContrast() ? theme.line : tones::blue.light,
                           std::max(0.55 * width, 1.5)));
        to.drawPoint(area.center());
    });
    for (const QPointF centre : lights)
        painter.drawPixmap(centre - QPointF(size.width(), size.height()) / 2, light);
}

} // namespace

QPainterPath ArenaFrame::outline(const QRectF& cells) const {
    QPainterPath path;
    path.addRoundedRect(middleOf(*this, cells), cornerBend * width, cornerBend * width);
    return path;
}

void paintEdges(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                ArenaFrame frame, const Theme& theme) {
    if (arena.edges == snake::Edges::Solid)
        return paintGoldFrame(painter, frame.outline(geometry.bounds()), frame.width, theme);

    const qreal bend = cornerBend * frame.width;
    QPainterPath closed = cornersOf(middleOf(frame, geometry.bounds()), bend, 1.3 * bend);
    QPolygonF lights;
    // The lights keep about the same distance apart, however large the cells are.
    const qreal spacing = 2.4 * frame.width;
    const int inACell = std::max(qRound(geometry.cellSize / spacing), 1);
    const int cellsApart = std::max(qRound(spacing / geometry.cellSize), 1);
    for (const Direction side : allDirections) {
        int open = 0;
        bool afterWall = false;
        alongSide(geometry, frame, side, [&](Cell cell, QLineF piece) {
            const Cell beyond = geometry.size.wrapped(neighbour(cell, side));
            const bool wall =
                traitsOf(arena.tiles[cell]).blocks || traitsOf(arena.tiles[beyond]).blocks;
            if (!std::exchange(afterWall, wall) && wall)
                closed.moveTo(piece.p1());
            if (wall) {
                closed.lineTo(piece.p2());
                open = 0;
            } else if (open++ % cellsApart == 0) {
                for (int light = 0; light < inACell; ++light)
                    lights << piece.pointAt((light + 0.5) / inACell);
            }
        });
    }
    // A fine rim parts the lawn from the scenery. Without colour it would look like a wall.
    if (frame.verge > 0 && !theme.isHighContrast()) {
        const qreal out = 0.55 * frame.width;
        QPainterPath rim;
        rim.addRoundedRect(middleOf(frame, geometry.bounds()) + (QMarginsF() + out), bend + out,
                           bend + out);
        paintGoldFrame(painter, rim, 0.45 * frame.width, theme);
    }
    paintEdgeLights(painter, lights, frame.width, geometry.pixelRatio, theme);
    paintGoldFrame(painter, closed, frame.width, theme);
}

} // namespace serpentine

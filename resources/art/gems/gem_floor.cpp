#include "resources/art/gems/gem_floor.h"

#include "resources/art/gems/frame_art.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

using gems::Kind;

qreal frameWidthOf(const BoardGeometry& geometry, BoardFrame frame = BoardFrame::Gold) {
    const QRectF bounds = geometry.bounds();
    const qreal plain = 2 + std::max(bounds.width(), bounds.height()) / 75;
    // Ornaments need more room.
    return std::min(geometry.cellSize / 4, frame == BoardFrame::Gold ? plain : 1.7 * plain);
}

/// An arrow under the lowest cell of each column, where a relic leaves.
void paintExits(QPainter& painter, const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                BoardFrame frame, const Theme& theme) {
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
        const QPolygonF arrow({{-0.9, -0.9}, {0.9, -0.9}, {0, 0.9}});
        if (frame != BoardFrame::Gold) { // Or it would be lost among the ornaments.
            painter.setPen(roundPen(Qt::white, 0.55));
            painter.drawPolygon(arrow);
        }
        painter.setPen(roundPen(ink, 0.18));
        painter.setBrush(theme.isHighContrast() ? QBrush(theme.accent)
                                                : glaze(tones::green, {-1, -1, 2, 2}));
        painter.drawPolygon(arrow);
    }
}

/// Fills each hole that has tiles on all four sides, and returns a window for each.
QPainterPath takeLoneHoles(Grid<gems::Piece>& cells, const BoardGeometry& geometry) {
    const qreal inset = 0.08 * geometry.cellSize;
    QPainterPath windows;
    for (const Cell cell : cells.cells()) {
        const auto hasTile = [&](Direction way) {
            const Cell next = neighbour(cell, way);
            return cells.contains(next) && cells[next].kind != Kind::Hole;
        };
        if (cells[cell].kind == Kind::Hole && std::ranges::all_of(allDirections, hasTile)) {
            cells[cell] = {};
            windows.addRoundedRect(geometry.rectOf(cell) - (QMarginsF() + inset), inset, inset);
        }
    }
    return windows;
}

/// Their shadow tells them from tiles of ice.
void paintWindowRims(QPainter& painter, const QPainterPath& windows, const QColor& colour,
                     qreal width) {
    painter.strokePath(windows.translated(0, 2 * width), roundPen(withAlpha(ink, 0.35), 3 * width));
    painter.strokePath(windows, roundPen(ink, 2.4 * width));
    painter.strokePath(windows, roundPen(colour, width));
}

void paintFloorInFrame(QPainter& painter, const Grid<gems::Piece>& cells,
                       const BoardGeometry& geometry, BoardFrame frame, qreal margin, qreal width,
                       const Theme& theme) {
    // Around a single hole, a wide frame would be a ring that looks like a piece.
    Grid<gems::Piece> framed = cells;
    const QPainterPath windows =
        frame == BoardFrame::Gold ? QPainterPath() : takeLoneHoles(framed, geometry);
    const FloorOutline outline(framed, geometry, margin + width / 2);
    QPainterPath floor = outline.path();
    floor.addPath(windows);
    const FloorColours& colours = floorColoursOf(frame);
    QLinearGradient depth(geometry.bounds().topLeft(), geometry.bounds().bottomLeft());
    depth.setStops({{0, colours.top}, {1, colours.bottom}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(floor, theme.isHighContrast() ? QBrush(theme.floor) : depth);
    paintWindowRims(painter, windows, colours.rim, geometry.cellSize / 16);
    // The frame's lip lies under the tiles, so that the top row is as clear as the others.
    paintBoardFrame(painter, outline, frame, width, theme);
    for (const Cell cell : cells.cells())
        if (cells[cell].kind != Kind::Hole)
            paintGemsTile(painter, cell, geometry, theme, frame);
    painter.restore();
    paintExits(painter, cells, geometry, frame, theme);
}

} // namespace

BoardGeometry fittedInFrame(Size size, const QRectF& area, qreal pixelRatio, BoardFrame frame) {
    const BoardGeometry bare = BoardGeometry::fitted(size, area, pixelRatio);
    const qreal width = frameWidthOf(bare, frame);
    const qreal rim = floorMargin * bare.cellSize + width;
    return BoardGeometry::fitted(size, area.adjusted(rim, rim, -rim, -rim - 0.7 * width),
                                 pixelRatio);
}

void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme, BoardFrame frame) {
    const qreal width = frameWidthOf(geometry, frame);
    paintFloorInFrame(painter, cells, geometry, frame, floorMargin * geometry.cellSize, width,
                      theme);
}

void paintSlimGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                        const BoardGeometry& geometry, const Theme& theme) {
    paintFloorInFrame(painter, cells, geometry, BoardFrame::Gold, 0,
                      std::min(frameWidthOf(geometry), 4.0), theme);
}

void paintSampleGemsFloor(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
                          BoardFrame frame) {
    const Grid<gems::Piece> cells(geometry.size);
    const qreal width = (frame == BoardFrame::Gold ? 0.28 : 0.42) * geometry.cellSize;
    paintFloorInFrame(painter, cells, geometry, frame, floorMargin * geometry.cellSize, width,
                      theme);
}

void paintGemsTile(QPainter& painter, Cell cell, const BoardGeometry& geometry, const Theme& theme,
                   BoardFrame frame) {
    const FloorColours& colours = floorColoursOf(frame);
    const bool even = (cell.x + cell.y) % 2 == 0;
    const qreal depth = 1.0 * cell.y / geometry.size.height;
    const QColor colour =
        theme.isHighContrast()
            ? (even ? theme.floorAlternate : theme.floor)
            : blended(even ? colours.evenTile : colours.oddTile, colours.deepTile, 0.45 * depth);
    const qreal gap = geometry.cellSize / 50;
    if (gap < 0.3)
        return painter.fillRect(geometry.rectOf(cell), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(geometry.rectOf(cell).adjusted(gap, gap, -gap, -gap), 6 * gap, 6 * gap);
}

} // namespace serpentine

#include "resources/art/gems/gem_floor.h"

#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

using gems::Kind;

/// An arrow under the lowest cell of each column, where a relic leaves.
void paintExits(QPainter& painter, const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                const Theme& theme) {
    if (std::ranges::count(cells, Kind::Relic, &gems::Piece::kind) == 0)
        return;
    for (int x = 0; x < cells.width(); ++x) {
        Cell exit{x, cells.height() - 1};
        while (exit.y >= 0 && cells[exit].kind == Kind::Hole)
            --exit.y;
        if (exit.y < 0)
            continue;
        const UnitSquare square(painter, geometry.rectOf(exit));
        painter.setBrush(theme.gold);
        painter.drawPolygon(QPolygonF({{-0.34, 0.94}, {0.34, 0.94}, {0, 1.22}}));
    }
}

/// The outline of the tiles, grown by `distance`.
QPainterPath outlineAround(const Grid<gems::Piece>& cells, const BoardGeometry& geometry,
                           qreal distance) {
    const int reach = qCeil(distance);
    QRegion covered;
    for (const Cell cell : cells.cells())
        if (cells[cell].kind != Kind::Hole)
            covered += geometry.rectOf(cell).toAlignedRect() + (QMargins() + reach);
    QPainterPath outline;
    outline.addRegion(covered);
    return outline.simplified();
}

} // namespace

void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme) {
    const auto isTile = [&cells](Cell cell) {
        return cells.contains(cell) && cells[cell].kind != Kind::Hole;
    };
    // Each pass is a little smaller than the last, which leaves a rim around any shape of board.
    const auto paintPass = [&](qreal margin, const QColor& even, const QColor& odd) {
        const qreal radius = geometry.cellSize * 0.08 + std::max(margin, 0.0);
        const auto paintSpan = [&](Cell from, Cell to) {
            const QRectF span = geometry.rectOf(from) | geometry.rectOf(to);
            painter.drawRoundedRect(span.adjusted(-margin, -margin, margin, margin), radius,
                                    radius);
        };
        for (const Cell cell : cells.cells()) {
            if (!isTile(cell))
                continue;
            painter.setBrush((cell.x + cell.y) % 2 == 0 ? even : odd);
            const Cell right = neighbour(cell, Direction::Right);
            const Cell below = neighbour(cell, Direction::Down);
            // Spanning two tiles keeps the rim straight between them.
            paintSpan(cell, margin > 0 && isTile(right) ? right : cell);
            if (margin > 0 && isTile(below))
                paintSpan(cell, below);
        }
    };
    const qreal rim = geometry.cellSize * 0.07;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    paintPass(rim + 1, theme.line, theme.line);
    paintPass(rim, theme.surface, theme.surface);
    paintPass(-rim / 5, theme.floorAlternate, blended(theme.floorAlternate, theme.line, 0.16));
    painter.restore();
    paintExits(painter, cells, geometry, theme);
}

void paintFramedGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                          const BoardGeometry& geometry, qreal frameWidth, const Scenery& scenery,
                          const Theme& theme) {
    const QPainterPath outline = outlineAround(cells, geometry, 0.6 * frameWidth);
    const Theme tinted = themeIn(scenery, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintShadow(painter, outline, 2.4 * frameWidth, theme);
    painter.fillPath(outline, withAlpha(theme.isLight() ? theme.surface : theme.window, 0.7));
    painter.setPen(Qt::NoPen);
    const qreal gap = geometry.cellSize / 50;
    for (const Cell cell : cells.cells()) {
        if (cells[cell].kind == Kind::Hole)
            continue;
        const QColor tile =
            blended(tinted.floorAlternate, tinted.wall, theme.isHighContrast() ? 0 : 0.1);
        painter.setBrush(withAlpha(tile, (cell.x + cell.y) % 2 == 0 ? 0.4 : 0.8));
        painter.drawRoundedRect(geometry.rectOf(cell).adjusted(gap, gap, -gap, -gap), 5 * gap,
                                5 * gap);
    }
    paintFrame(painter, outline, frameWidth, scenery, theme);
    painter.restore();
    paintExits(painter, cells, geometry, theme);
}

} // namespace serpentine

#include "editor/document/grid_edits.h"
#include "editor/snake/snake_kit.h"
#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/portal_art.h"
#include "resources/theme/drawing.h"

#include <algorithm>
#include <array>

namespace serpentine {
namespace {

using snake::Arena;
using snake::Portal;

bool hasLink(const Portal& portal) {
    return portal.exit && *portal.exit != portal.entry;
}

/// More lines than this would hide the arena, and tell nothing.
bool showsLinks(const Arena& arena) {
    constexpr int mostLinks = 100;
    return std::ranges::count_if(arena.portals, hasLink) <= mostLinks;
}

/// A dashed line between a portal's ends, with an arrowhead at each end that a snake leaves by.
void paintLink(QPainter& painter, const Portal& portal, const BoardGeometry& geometry) {
    const QColor colour = withAlpha(portalColour(portal), 0.8);
    const qreal width = std::clamp(geometry.cellSize / 14, 1.0, 3.0);
    const QLineF whole(geometry.centreOf(portal.entry), geometry.centreOf(*portal.exit));
    const qreal rim = geometry.cellSize / 2 / whole.length();
    const QLineF link(whole.pointAt(rim), whole.pointAt(1 - rim));
    const auto paintHead = [&](QPointF tip, qreal angle) {
        for (const qreal spread : {-28, 28})
            painter.drawLine(QLineF::fromPolar(3 + 3 * width, angle + spread).translated(tip));
    };
    painter.setPen(QPen(colour, width, Qt::DashLine));
    painter.drawLine(link);
    painter.setPen(roundPen(colour, width));
    paintHead(link.p2(), whole.angle() + 180);
    if (portal.type == Portal::Type::TwoWay)
        paintHead(link.p1(), whole.angle());
}

/// The area that holds all that lies between the common start and the common end of two lists.
template <typename T, typename AreaOf>
QRect differingPart(std::span<const T> a, std::span<const T> b, const AreaOf& areaOfOne) {
    const auto head = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto tail =
        std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head).first - a.rbegin();
    QRect area;
    for (const std::span<const T> list : {a, b})
        for (auto each = list.begin() + head; each != list.end() - tail; ++each)
            area |= areaOfOne(*each);
    return area;
}

} // namespace

QRect SnakeDisplay::difference(const AnyBoard& a, const AnyBoard& b) const {
    const auto& before = std::get<Arena>(a);
    const auto& after = std::get<Arena>(b);
    const QRect whole = areaOf(before.tiles.size()) | areaOf(after.tiles.size());
    const QRect tiles = differingArea(before.tiles, after.tiles);
    // A wall at an edge that wraps also closes the edge opposite.
    const bool closesAnEdge =
        !tiles.isEmpty() && !whole.contains(tiles, true) && after.edges == snake::Edges::Wrap;
    if (closesAnEdge || before.starts != after.starts || before.edges != after.edges ||
        before.patrols != after.patrols || before.rivals != after.rivals ||
        before.firstRival != after.firstRival || showsLinks(before) != showsLinks(after))
        return whole;
    return tiles |
           differingPart<Cell>(before.firstFruit, after.firstFruit,
                               [](Cell cell) { return spanning(cell, cell); }) |
           differingPart<Portal>(before.portals, after.portals, [](const Portal& portal) {
               return spanning(portal.entry, portal.exit.value_or(portal.entry));
           });
}

void SnakeDisplay::paint(QPainter& painter, const AnyBoard& board, const BoardGeometry& geometry,
                         const Theme& theme, const QRectF& exposed) const {
    const auto& arena = std::get<Arena>(board);
    paintArena(painter, arena, geometry, theme, exposed);
    if (showsLinks(arena)) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Portal& portal : arena.portals)
            if (hasLink(portal))
                paintLink(painter, portal, geometry);
        painter.restore();
    }
    paintArenaMarkers(painter, arena, geometry, theme, exposed);
}

/// Paints the swatch as a one-cell arena, so that the palette always matches the board.
void SnakeDisplay::paintSwatch(QPainter& painter, const QRectF& rect, Brush brush,
                               const Theme& theme) const {
    AnyBoard sample = Arena{.tiles = Grid<snake::Tile>({1, 1})};
    SnakeEditing().draw(sample, std::array{Cell{}}, brush);
    QPainterPath tile;
    tile.addRoundedRect(rect, 3, 3);
    painter.save();
    painter.setClipPath(tile);
    paint(painter, sample,
          {{1, 1}, rect.topLeft(), rect.width(), painter.device()->devicePixelRatio()}, theme,
          rect);
    painter.restore();
}

} // namespace serpentine

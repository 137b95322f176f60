#include "resources/art/snake/arena_art.h"

#include "resources/art/snake/fixture_art.h"
#include "resources/art/snake/snake_art.h"
#include "resources/theme/drawing.h"

#include <QHash>

namespace serpentine {
namespace {

using snake::Portal;
using snake::Tile;

/// Below this many pixels a cell, detail is noise.
constexpr qreal detailedCellSize = 6;

Sides wallSides(const Grid<Tile>& tiles, Cell cell) {
    Sides sides;
    for (const Direction direction : allDirections) {
        const Cell next = neighbour(cell, direction);
        if (tiles.contains(next) && traitsOf(tiles[next]).blocks)
            sides.add(direction);
    }
    return sides;
}

/// A rounded block that runs past the cell on each side where another wall goes on.
void paintWall(QPainter& painter, const QRectF& cell, Sides joined, const Theme& theme) {
    const UnitSquare square(painter, cell);
    const auto reach = [joined](Direction side) { return joined.has(side) ? 3.0 : 1.0; };
    const QRectF block(QPointF(-reach(Direction::Left), -reach(Direction::Up)),
                       QPointF(reach(Direction::Right), reach(Direction::Down)));
    const auto layer = [&](const QColor& colour, qreal top, qreal bottom) {
        painter.setBrush(colour);
        painter.drawRoundedRect(block.adjusted(0, top, 0, -bottom), 0.55, 0.55);
    };
    layer(blended(theme.wall, ink, 0.45), 0, 0);
    layer(blended(theme.wall, Qt::white, 0.3), 0, 0.36);
    layer(theme.wall, 0.16, 0.36);
}

void paintBarren(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const UnitSquare square(painter, cell);
    painter.setPen(QPen(withAlpha(theme.quiet, 0.3), 0.12));
    for (const qreal shift : {-2.0, -1.0, 0.0, 1.0, 2.0})
        painter.drawLine(QPointF(shift - 2, 2), QPointF(shift + 2, -2));
}

void paintTile(QPainter& painter, const QRectF& cell, Tile tile, Sides joined, const Theme& theme) {
    switch (tile) {
    case Tile::Floor: return;
    case Tile::Wall: return paintWall(painter, cell, joined, theme);
    case Tile::Barren: return paintBarren(painter, cell, theme);
    case Tile::Door:
    case Tile::OpenDoor: return paintDoorway(painter, cell);
    case Tile::Switch: return paintSwitch(painter, cell);
    case Tile::Exit: return paintExit(painter, cell);
    }
}

void paintPlainTiles(QPainter& painter, const Grid<Tile>& tiles, const BoardGeometry& geometry,
                     const Theme& theme, const QRect& visible) {
    const QColor barren = blended(theme.floor, theme.quiet, 0.2);
    QImage image(visible.size(), QImage::Format_RGB32);
    for (const Cell offset : CellRange({visible.width(), visible.height()})) {
        const Tile tile = tiles[offset + Cell{visible.x(), visible.y()}];
        const QColor& bare = tile == Tile::Barren ? barren : theme.floor;
        const QColor& open = traitsOf(tile).works ? theme.gold : bare;
        image.setPixel(offset.x, offset.y, (traitsOf(tile).blocks ? theme.wall : open).rgb());
    }
    painter.drawImage(geometry.rectOf({visible.left(), visible.top()}) |
                          geometry.rectOf({visible.right(), visible.bottom()}),
                      image);
}

void paintDetailedTiles(QPainter& painter, const Grid<Tile>& tiles, const BoardGeometry& geometry,
                        const Theme& theme, const QRect& visible) {
    QHash<int, QPixmap> sprites;
    for (const Cell offset : CellRange({visible.width(), visible.height()})) {
        const Cell cell = offset + Cell{visible.x(), visible.y()};
        const QRectF rect = geometry.rectOf(cell);
        painter.fillRect(rect, (cell.x + cell.y) % 2 == 0 ? theme.floor : theme.floorAlternate);
        if (tiles[cell] == Tile::Floor)
            continue;
        const bool wall = traitsOf(tiles[cell]).blocks;
        const Sides joined = wallSides(tiles, cell);
        QPixmap& sprite = sprites[wall ? joined.bits : -static_cast<int>(tiles[cell])];
        if (sprite.isNull())
            sprite = rasterised(rect.size(), geometry.pixelRatio, [&](QPainter& to, QRectF area) {
                paintTile(to, area, tiles[cell], joined, theme);
            });
        painter.drawPixmap(rect.topLeft(), sprite);
    }
}

/// Solid edges are drawn as a wall; edges that wrap, as a dash beside each open cell.
void paintEdges(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                const Theme& theme) {
    if (arena.edges == snake::Edges::Solid) {
        const qreal width = std::clamp(geometry.cellSize / 4, 2.0, 6.0);
        QPainterPath frame;
        frame.addRect(geometry.bounds());
        painter.strokePath(frame,
                           QPen(theme.wall, 2 * width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        return;
    }
    const auto dash = [&](Cell cell, Direction side) {
        if (traitsOf(arena.tiles[cell]).blocks)
            return;
        const QPointF middle =
            geometry.centreOf(cell) + unitVector(side) * (geometry.cellSize / 2 + 1);
        const QPointF reach =
            unitVector(side) + unitVector(turnedRight(side)) * geometry.cellSize / 4;
        painter.fillRect(QRectF(middle - reach, middle + reach).normalized(),
                         blended(theme.line, theme.quiet, 0.4));
    };
    for (int x = 0; x < geometry.size.width; ++x) {
        dash({x, 0}, Direction::Up);
        dash({x, geometry.size.height - 1}, Direction::Down);
    }
    for (int y = 0; y < geometry.size.height; ++y) {
        dash({0, y}, Direction::Left);
        dash({geometry.size.width - 1, y}, Direction::Right);
    }
}

/// The three kinds differ in their centre as well as in colour.
void paintPortal(QPainter& painter, const QRectF& cell, const Portal& portal, const Theme& theme) {
    const UnitSquare square(painter, cell);
    const QColor colour = portalColour(portal, theme);
    QRadialGradient depth({0, 0}, 0.9);
    depth.setStops({{0.3, ink}, {1, colour}});
    painter.setPen(QPen(colour, 0.2));
    painter.setBrush(depth);
    painter.drawEllipse(QPointF(), 0.86, 0.86);
    painter.setPen(roundPen(Qt::white, 0.14));
    painter.setBrush(Qt::NoBrush);
    if (portal.type == Portal::Type::Random)
        painter.fillPath(centredText(QStringLiteral("?"), painter.font(), 1), Qt::white);
    else if (portal.type == Portal::Type::TwoWay)
        painter.drawEllipse(QPointF(), 0.36, 0.36);
    else
        painter.drawPolygon(QPolygonF({{-0.34, -0.22}, {0.34, -0.22}, {0, 0.38}}));
}

void paintLanding(QPainter& painter, const QRectF& cell, const QColor& colour) {
    const UnitSquare square(painter, cell);
    painter.setPen(QPen(colour, 0.16, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(withAlpha(colour, 0.15));
    painter.drawEllipse(QPointF(), 0.72, 0.72);
}

} // namespace

QColor portalColour(const Portal& portal, const Theme& theme) {
    // The hue depends on the exit, so both ends of a pair and all cells of a wide portal match.
    const Cell place = portal.exit.value_or(Cell{});
    const int hue = portal.exit ? (190 + place.x * 5 + place.y * 7) % 360 : 285;
    return QColor::fromHsv(hue, 180, theme.isLight() ? 190 : 255);
}

void paintArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                const Theme& theme, const QRectF& exposed) {
    paintEdges(painter, arena, geometry, theme);

    const QRect visible = geometry.cellsIn(exposed);
    if (visible.isEmpty())
        return;
    if (geometry.cellSize * geometry.pixelRatio < detailedCellSize)
        paintPlainTiles(painter, arena.tiles, geometry, theme, visible);
    else
        paintDetailedTiles(painter, arena.tiles, geometry, theme, visible);

    for (const Portal& portal : arena.portals) {
        if (visible.contains(portal.entry.x, portal.entry.y))
            paintPortal(painter, geometry.rectOf(portal.entry), portal, theme);
        if (!portal.exit || !visible.contains(portal.exit->x, portal.exit->y))
            continue;
        if (portal.type == Portal::Type::TwoWay)
            paintPortal(painter, geometry.rectOf(*portal.exit), portal, theme);
        else
            paintLanding(painter, geometry.rectOf(*portal.exit), portalColour(portal, theme));
    }
}

void paintArenaMarkers(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                       const Theme& theme) {
    for (const Cell cell : arena.tiles.cells())
        if (arena.tiles[cell] == Tile::Door)
            paintDoor(painter, geometry.rectOf(cell));
    for (const snake::Patrol patrol : arena.patrols)
        paintPatrol(painter, geometry.rectOf(patrol.cell), patrol.heading);
    if (arena.firstFruit)
        paintItem(painter, geometry.rectOf(*arena.firstFruit), snake::Item::Fruit);
    int player = 0;
    for (const snake::Start& start : arena.starts)
        paintSnakeHead(painter, geometry.rectOf(start.cell), start.heading, {player++}, theme);
}

} // namespace serpentine

#include "resources/art/snake/arena_art.h"

#include "resources/art/snake/fixture_art.h"
#include "resources/art/snake/item_art.h"
#include "resources/art/snake/portal_art.h"
#include "resources/art/snake/snake_head.h"
#include "resources/theme/drawing.h"
#include "resources/theme/tones.h"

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

void paintTile(QPainter& painter, const QRectF& cell, Tile tile, Sides joined, const Lawn& lawn) {
    switch (tile) {
    case Tile::Floor: return;
    case Tile::Wall: return paintWall(painter, cell, joined, lawn);
    case Tile::Barren: return paintBarren(painter, cell, lawn);
    case Tile::Door:
    case Tile::OpenDoor: return paintDoorway(painter, cell);
    case Tile::Switch: return paintSwitch(painter, cell);
    case Tile::Exit: return paintExit(painter, cell);
    }
}

void paintPlainTiles(QPainter& painter, const Grid<Tile>& tiles, const BoardGeometry& geometry,
                     const Lawn& lawn, const QRect& visible) {
    const QColor earth = earthOf(lawn);
    const QColor wall = blended(lawn.wall.body, lawn.wall.light, 0.3);
    QImage image(visible.size(), QImage::Format_RGB32);
    for (const Cell offset : CellRange({visible.width(), visible.height()})) {
        const Tile tile = tiles[offset + Cell{visible.x(), visible.y()}];
        const QColor& bare = tile == Tile::Barren ? earth : lawn.grass;
        const QColor& open = traitsOf(tile).works ? lawn.theme.gold : bare;
        image.setPixel(offset.x, offset.y, (traitsOf(tile).blocks ? wall : open).rgb());
    }
    painter.drawImage(geometry.rectOf({visible.left(), visible.top()}) |
                          geometry.rectOf({visible.right(), visible.bottom()}),
                      image);
}

void paintDetailedTiles(QPainter& painter, const Grid<Tile>& tiles, const BoardGeometry& geometry,
                        const Lawn& lawn, const QRect& visible) {
    const QColor shadow = withAlpha(Qt::black, 0.26);
    QHash<int, QPixmap> sprites;
    for (const Cell offset : CellRange({visible.width(), visible.height()})) {
        const Cell cell = offset + Cell{visible.x(), visible.y()};
        if (tiles[cell] == Tile::Floor)
            continue;
        const QRectF rect = geometry.rectOf(cell);
        const bool wall = traitsOf(tiles[cell]).blocks;
        const Sides joined = wallSides(tiles, cell);
        if (wall && !joined.has(Direction::Down) && cell.y + 1 < tiles.height())
            painter.fillRect(rect.adjusted(0, 0.8 * rect.height(), 0, 0.14 * rect.height()),
                             shadow);
        QPixmap& sprite = sprites[wall ? joined.bits : -static_cast<int>(tiles[cell])];
        if (sprite.isNull())
            sprite = rasterised(rect.size(), geometry.pixelRatio, [&](QPainter& to, QRectF area) {
                paintTile(to, area, tiles[cell], joined, lawn);
            });
        painter.drawPixmap(rect.topLeft(), sprite);
    }
}

bool isDetailed(const BoardGeometry& geometry) {
    return geometry.cellSize * geometry.pixelRatio >= detailedCellSize;
}

/// Paints things that stand in cells. An arena may have one in every cell, so each look is drawn
/// once and then copied, and is only a colour where detail is noise.
class Stamps {
public:
    Stamps(QPainter& painter, const BoardGeometry& geometry, const QRect& visible)
        : painter_(painter), geometry_(geometry), visible_(visible) {}

    /// Things with the same `look` and `colour` must look alike. They may reach a cell further.
    template <std::invocable<QPainter&, QRectF> Paint>
    void put(Cell cell, int look, const QColor& colour, const Paint& paint) {
        if (!visible_.contains(cell.x, cell.y))
            return;
        const QRectF rect = geometry_.rectOf(cell);
        if (!isDetailed(geometry_))
            return painter_.fillRect(rect, colour);
        const QMarginsF reach = QMarginsF() + geometry_.cellSize;
        QPixmap& sprite = sprites_[{look, colour.rgb()}];
        if (sprite.isNull())
            sprite = rasterised((rect + reach).size(), geometry_.pixelRatio,
                                [&](QPainter& to, QRectF area) { paint(to, area - reach); });
        painter_.drawPixmap((rect + reach).topLeft(), sprite);
    }

private:
    QPainter& painter_;
    const BoardGeometry& geometry_;
    QRect visible_;
    QHash<std::pair<int, QRgb>, QPixmap> sprites_;
};

void paintPortals(Stamps stamps, const std::vector<Portal>& portals, const Theme& theme) {
    constexpr int landingLook = -1;
    for (const Portal& portal : portals) {
        const QColor colour = portalColour(portal);
        const auto putEnd = [&](Cell cell, int look, const auto& paint) {
            stamps.put(cell, look, colour,
                       [&](QPainter& to, QRectF area) { paint(to, area, portal, theme); });
        };
        putEnd(portal.entry, static_cast<int>(portal.type), paintPortal);
        if (portal.exit && portal.type == Portal::Type::TwoWay)
            putEnd(*portal.exit, static_cast<int>(portal.type), paintPortal);
        else if (portal.exit)
            putEnd(*portal.exit, landingLook, paintLanding);
    }
}

/// The cells whose art may show in `exposed`, since glows and shadows reach in from those around.
QRect cellsReaching(const BoardGeometry& geometry, const QRectF& exposed) {
    return geometry.cellsIn(exposed + (QMarginsF() + geometry.cellSize));
}

/// Everything that stands on the grass.
void paintFeatures(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                   const Lawn& lawn, const QRect& visible) {
    if (isDetailed(geometry))
        paintDetailedTiles(painter, arena.tiles, geometry, lawn, visible);
    else
        paintPlainTiles(painter, arena.tiles, geometry, lawn, visible);
    paintPortals({painter, geometry, visible}, arena.portals, lawn.theme);
}

/// The ground under the frame, which shows where an edge wraps.
void paintVerge(QPainter& painter, const QRectF& cells, ArenaFrame frame, const Lawn& lawn) {
    const QPainterPath outline = frame.outline(cells);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, roundPen(lawn.grass.darker(220), frame.width));
    if (frame.verge > 0)
        painter.strokePath(ArenaFrame{frame.verge}.outline(cells),
                           roundPen(lawn.grass.darker(150), 1.8 * frame.verge));
    painter.restore();
}

} // namespace

void paintArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                const Lawn& lawn, const QRectF& exposed) {
    const QRectF bounds = geometry.bounds();
    const ArenaFrame frame{std::clamp(std::min(bounds.width(), bounds.height()) / 60, 2.0, 5.0)};
    const bool showsEdge = !bounds.contains(exposed + (QMarginsF() + frame.reach()));
    if (showsEdge)
        paintVerge(painter, bounds, frame, lawn);
    if (const QRect visible = cellsReaching(geometry, exposed); !visible.isEmpty()) {
        if (isDetailed(geometry))
            paintGrass(painter, geometry, visible, lawn);
        paintFeatures(painter, arena, geometry, lawn, visible);
    }
    if (showsEdge)
        paintEdges(painter, arena, geometry, frame, lawn.theme);
}

void paintLitArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                   const Lawn& lawn, ArenaFrame frame) {
    const QRect all(0, 0, geometry.size.width, geometry.size.height);
    paintVerge(painter, geometry.bounds(), frame, lawn);
    paintGrass(painter, geometry, all, lawn);
    paintLawnLight(painter, geometry.bounds(), lawn);
    paintFeatures(painter, arena, geometry, lawn, all);
    paintEdges(painter, arena, geometry, frame, lawn.theme);
}

void paintArenaMarkers(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                       const Theme& theme, const QRectF& exposed) {
    const QRect visible = cellsReaching(geometry, exposed);
    Stamps doors(painter, geometry, visible);
    for (const Cell offset : CellRange({visible.width(), visible.height()}))
        if (const Cell cell = offset + Cell{visible.x(), visible.y()};
            arena.tiles[cell] == Tile::Door)
            doors.put(cell, 0, tones::orange.body,
                      [](QPainter& to, QRectF area) { paintDoor(to, area); });
    for (const snake::Patrol patrol : arena.patrols)
        if (visible.contains(patrol.cell.x, patrol.cell.y))
            paintPatrol(painter, geometry.rectOf(patrol.cell), patrol.heading);
    Stamps fruit(painter, geometry, visible);
    for (const Cell cell : arena.firstFruit)
        fruit.put(cell, 0, tones::red.body,
                  [](QPainter& to, QRectF area) { paintItem(to, area, snake::Item::Fruit); });
    int player = 0;
    for (const snake::Start& start : arena.starts)
        paintSnakeHead(painter, geometry.rectOf(start.cell), start.heading,
                       SnakeLook::startingIn(arena, player++), theme);
}

} // namespace serpentine

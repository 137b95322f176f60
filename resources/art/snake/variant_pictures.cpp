#include "resources/art/snake/fixture_art.h"
#include "resources/art/snake/item_art.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

Props stonesAt(const QList<Cell>& cells) {
    return [cells](QPainter& painter, const BoardGeometry& grid, const Theme& /*theme*/) {
        for (const Cell cell : cells)
            paintStone(painter, grid.rectOf(cell));
    };
}

void paintFlyingFruit(QPainter& painter, const BoardGeometry& grid, const Theme& /*theme*/) {
    const qreal inset = grid.cellSize / 5;
    const QRectF fruit = grid.bounds().adjusted(inset, inset, -inset, -inset);
    paintWings(painter, fruit, 0.8);
    paintItem(painter, fruit, snake::Item::Fruit);
}

void paintTwoRings(QPainter& painter, const BoardGeometry& grid, const Theme& /*theme*/) {
    for (const Cell cell : {Cell{0, 0}, Cell{1, 1}})
        paintWarpRing(painter, grid.rectOf(cell), 0);
}

void paintMist(QPainter& painter, const BoardGeometry& grid, const Theme& theme) {
    QRadialGradient mist(grid.bounds().center(), grid.bounds().width() * 0.55);
    mist.setStops({{0.5, withAlpha(theme.quiet, 0)}, {1, withAlpha(theme.quiet, 0.9)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(mist);
    painter.drawRoundedRect(grid.bounds(), grid.cellSize / 3, grid.cellSize / 3);
}

void paintHeart(QPainter& painter, const BoardGeometry& grid, const Theme& /*theme*/) {
    const UnitSquare square(painter, grid.rectOf({1, 0}) | grid.rectOf({2, 1}));
    QPainterPath heart({0, 0.7});
    heart.cubicTo(-1.4, -0.3, -0.45, -1.05, 0, -0.35);
    heart.cubicTo(0.45, -1.05, 1.4, -0.3, 0, 0.7);
    painter.fillPath(heart, QColor(0xff7ab8));
}

} // namespace

Picture variantPicture(snake::Variant variant) {
    using enum snake::Variant;
    using snake::Item;
    switch (variant) {
    case Rubble: return stagedPicture({3, 3}, stonesAt({{0, 0}, {2, 2}}), {{{0, 2}, "URU"}});
    case Statue:
        return stagedPicture({3, 3}, stonesAt({{0, 0}, {0, 1}, {0, 2}, {1, 2}}), {{{2, 2}, "UU"}});
    case Poison: return snakesPicture({2, 2}, {}, {{{0, 0}}, {{1, 1}, Item::Toadstool}});
    case Keys: return snakesPicture({2, 2}, {}, {{{0, 0}, Item::Key}, {{1, 1}, Item::LockedFruit}});
    case Winged: return stagedPicture({1, 1}, paintFlyingFruit);
    case Twin: return snakesPicture({3, 3}, {{{1, 2}, "LUU"}, {{1, 2}, "RUU"}});
    case Warp: return stagedPicture({2, 2}, paintTwoRings, {}, {{{0, 0}}, {{1, 1}}});
    case Mirror: return snakesPicture({3, 3}, {{{0, 1}, "URR"}, {{2, 1}, "DLL"}});
    case Fog: return stagedPicture({3, 3}, paintMist, {{{0, 1}, "R"}});
    case Peaceful: return stagedPicture({3, 3}, paintHeart, {{{0, 0}, "DDRR"}});
    }
    return {};
}

Picture doorsPicture() {
    return stagedPicture({2, 2}, [](QPainter& painter, const BoardGeometry& grid, const Theme&) {
        paintSwitch(painter, grid.rectOf({0, 1}));
        paintDoor(painter, grid.rectOf({1, 0}));
        paintDoorway(painter, grid.rectOf({1, 1}));
    });
}

Picture patrolPicture() {
    return stagedPicture({1, 1}, [](QPainter& painter, const BoardGeometry& grid, const Theme&) {
        paintPatrol(painter, grid.bounds(), Direction::Left);
    });
}

Picture exitPicture() {
    const auto exit = [](QPainter& painter, const BoardGeometry& grid, const Theme&) {
        paintExit(painter, grid.rectOf({2, 0}));
    };
    return stagedPicture({3, 3}, exit, {{{0, 2}, "RUU"}});
}

} // namespace serpentine

#include "resources/art/snake/snake_pictures.h"

#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/snake_art.h"

#include <QPainter>

namespace serpentine {
namespace {

std::vector<TrackCell> trackOf(const PosedSnake& snake) {
    std::vector<TrackCell> track{{snake.tail}};
    for (const QChar letter : snake.way) {
        const auto direction = static_cast<Direction>(QStringView(u"URDL").indexOf(letter));
        track.insert(track.begin(), {neighbour(track.front().cell, direction), direction});
    }
    return track;
}

BoardGeometry geometryFor(Size size, const QRectF& area, const QPainter& painter) {
    return BoardGeometry::fitted(size, area.adjusted(2, 2, -2, -2),
                                 painter.device()->devicePixelRatio());
}

} // namespace

Picture snakesPicture(Size size, const QList<PosedSnake>& snakes, const QList<PosedItem>& items) {
    return [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        const BoardGeometry geometry = geometryFor(size, area, painter);
        for (const PosedItem& item : items)
            paintItem(painter, geometry.rectOf(item.cell), item.item);
        SnakePainter snakePainter(geometry, theme);
        for (const PosedSnake& snake : snakes) {
            const std::vector<TrackCell> track = trackOf(snake);
            snakePainter.paint(
                painter, {track, 0, static_cast<qreal>(snake.way.size()), track.front().entered},
                {snake.player, snake.alive});
        }
    };
}

Picture arenaPicture(const snake::Arena& arena, const QList<PosedSnake>& snakes,
                     const QList<PosedItem>& items) {
    return [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        const Size size = arena.tiles.size();
        paintArena(painter, arena, geometryFor(size, area, painter), theme, area);
        snakesPicture(size, snakes, items)(painter, area, theme);
    };
}

Picture stagedPicture(Size size, const Props& props, const QList<PosedSnake>& snakes,
                      const QList<PosedItem>& items) {
    return [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        props(painter, geometryFor(size, area, painter), theme);
        snakesPicture(size, snakes, items)(painter, area, theme);
    };
}

} // namespace serpentine

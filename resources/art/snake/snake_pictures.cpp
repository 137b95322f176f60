#include "resources/art/snake/snake_pictures.h"

#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/item_art.h"
#include "resources/art/snake/snake_art.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

std::vector<TrackCell> trackOf(const PosedSnake& snake) {
    std::vector<TrackCell> track{{snake.tail}};
    for (const QChar letter : snake.way) {
        const auto direction = static_cast<Direction>(QStringView(u"URDL").indexOf(letter));
        track.insert(track.begin(), {neighbour(track.front().cell, direction), direction});
    }
    // The tail lies straight.
    if (track.size() > 1)
        track.back().entered = track[track.size() - 2].entered;
    return track;
}

/// Leaves `spare` cells around the grid, since a head is larger than its cell.
BoardGeometry geometryFor(Size size, const QRectF& area, const QPainter& painter, qreal spare) {
    const qreal margin = 2 + spare * std::min(area.width() / (size.width + 2 * spare),
                                              area.height() / (size.height + 2 * spare));
    return BoardGeometry::fitted(size, area - (QMarginsF() + margin),
                                 painter.device()->devicePixelRatio());
}

} // namespace

Picture snakesPicture(Size size, const QList<PosedSnake>& snakes, const QList<PosedItem>& items) {
    return stagedPicture(size, {}, snakes, items);
}

Picture arenaPicture(const snake::Arena& arena, const QList<PosedSnake>& snakes,
                     const QList<PosedItem>& items) {
    const auto ground = [arena](QPainter& painter, const BoardGeometry& grid, const Theme& theme) {
        paintArena(painter, arena, grid, theme, grid.bounds());
    };
    return stagedPicture(arena.tiles.size(), ground, snakes, items);
}

Picture stagedPicture(Size size, const Props& props, const QList<PosedSnake>& snakes,
                      const QList<PosedItem>& items) {
    return [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        const BoardGeometry geometry = geometryFor(size, area, painter, snakes.isEmpty() ? 0 : 0.2);
        if (props)
            props(painter, geometry, theme);
        for (const PosedItem& item : items)
            paintItem(painter, geometry.rectOf(item.cell), item.item);
        SnakePainter snakePainter(geometry, theme);
        for (const PosedSnake& snake : snakes) {
            const std::vector<TrackCell> track = trackOf(snake);
            snakePainter.paint(
                painter, {track, 0, static_cast<qreal>(snake.way.size()), track.front().entered},
                SnakeLook::numbered(snake.player, snake.alive));
        }
    };
}

Picture rearingPicture(Size size, const PosedSnake& snake, SnakeLook look, qreal growth) {
    return [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        const std::vector<TrackCell> track = trackOf(snake);
        const auto geometry =
            BoardGeometry::fitted(size, area, painter.device()->devicePixelRatio());
        SnakePainter(geometry, theme)
            .paintHeadless(painter, {track, 0, static_cast<qreal>(snake.way.size())}, look);
        // The head is painted large and scaled down, so that even a small one has its whole face.
        constexpr qreal large = 50;
        const UnitSquare square(painter,
                                squareIn(geometry.rectOf(track.front().cell), growth / large));
        paintSnakeHead(painter, {-large, -large, 2 * large, 2 * large}, Direction::Down, look,
                       theme, {.tongue = look.alive ? 0 : 0.8});
    };
}

} // namespace serpentine

#pragma once

#include "core/snake/rules/arena.h"
#include "resources/art/board_geometry.h"
#include "resources/art/picture.h"
#include "resources/art/snake/looks/snake_look.h"

#include <QList>

namespace serpentine {

/// A snake for a picture: where its tail lies, and its way from there as the letters U, R, D, L.
struct PosedSnake {
    Cell tail;
    QString way;
    int player = 0;
    bool alive = true;
};

struct PosedItem {
    Cell cell;
    snake::Item item = snake::Item::Fruit;
};

/// Snakes and items on a grid that is not drawn.
Picture snakesPicture(Size size, const QList<PosedSnake>& snakes,
                      const QList<PosedItem>& items = {});

/// Snakes and items on an arena.
Picture arenaPicture(const snake::Arena& arena, const QList<PosedSnake>& snakes,
                     const QList<PosedItem>& items = {});

/// Paints things into the cells of a grid that is not drawn.
using Props = std::function<void(QPainter&, const BoardGeometry&, const Theme&)>;
/// Snakes and items on top of what `props` paints.
Picture stagedPicture(Size size, const Props& props, const QList<PosedSnake>& snakes = {},
                      const QList<PosedItem>& items = {});

/// One snake that rears up and faces us, with a head that is `growth` times its usual size.
Picture rearingPicture(Size size, const PosedSnake& snake, SnakeLook look, qreal growth);

Picture variantPicture(snake::Variant variant);
Picture doorsPicture();
Picture patrolPicture();
Picture exitPicture();

} // namespace serpentine

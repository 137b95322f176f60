#pragma once

#include "app/play/game_plugin.h"

namespace serpentine {

/// A snake for a picture: where its tail lies, and its way from there as the letters U, R, D, L.
struct PosedSnake {
    Cell tail;
    QString way;
    int player = 0;
};

struct PosedItem {
    Cell cell;
    snake::Item item = snake::Item::Fruit;
};

/// Snakes and items on a grid that is not drawn.
Picture snakesPicture(Size size, const QList<PosedSnake>& snakes,
                      const QList<PosedItem>& items = {});

/// The same on an arena.
Picture arenaPicture(const snake::Arena& arena, const QList<PosedSnake>& snakes,
                     const QList<PosedItem>& items = {});

} // namespace serpentine

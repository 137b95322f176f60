#pragma once

#include "resources/art/snake/snake_head.h"

#include <QPixmap>

namespace serpentine {

/// A player's name on a dark plate, with a rim in the colour of their snake.
QPixmap nameTag(const QString& name, SnakeLook look, qreal height, qreal pixelRatio,
                const Theme& theme);

} // namespace serpentine

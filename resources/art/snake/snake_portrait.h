#pragma once

#include "resources/art/picture.h"

namespace serpentine {

/// The mascot with its eye on a fruit, which stands for the whole game.
void paintSnakePortrait(QPainter& painter, const QRectF& area, const Theme& theme);
/// The mascot alone, for a square.
void paintSnakeEmblem(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

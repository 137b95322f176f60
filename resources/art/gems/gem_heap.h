#pragma once

#include "resources/art/picture.h"

namespace serpentine {

/// A shining heap of gems, which stands for the whole game.
void paintGemHeap(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

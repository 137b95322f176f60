#pragma once

#include "resources/art/picture.h"

namespace serpentine {

/// The game's name, with the mascot for its S. It is about four times as wide as it is high.
void paintLogo(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

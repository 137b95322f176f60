#pragma once

#include "app/input/key_bindings.h"
#include "resources/art/picture.h"

namespace serpentine {

/// One player's four keys, laid out like the arrow keys.
Picture keysPicture(const KeyBindings& keys, int player);

void paintPad(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

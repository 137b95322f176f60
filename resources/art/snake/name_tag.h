#pragma once

#include "resources/theme/theme.h"

#include <QPixmap>

namespace serpentine {

/// A player's name on a dark plate, with a rim in the colour of their snake.
QPixmap nameTag(const QString& name, int player, qreal height, qreal pixelRatio,
                const Theme& theme);

} // namespace serpentine

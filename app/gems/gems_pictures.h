#pragma once

#include "app/play/game_plugin.h"

namespace serpentine {

/// Rows of pieces, drawn as large as fits: r y b g p w o for gems, a capital for a bomb gem, `+`
/// for a blue cross gem, `*` a prism, `#` a rock, a digit a timer, and a space for nothing.
Picture piecesPicture(const QStringList& rows);

/// A stopwatch that shows a whole minute.
void paintMinute(QPainter& painter, const QRectF& area, const Theme& theme);
/// A gem in still water.
void paintRipples(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

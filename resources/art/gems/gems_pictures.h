#pragma once

#include "resources/art/picture.h"

namespace serpentine {

/// Rows of pieces, written as in a `.gems` file, drawn as large as fits.
Picture piecesPicture(std::initializer_list<std::string_view> rows);

/// A stopwatch that shows a whole minute.
void paintMinute(QPainter& painter, const QRectF& area, const Theme& theme);
/// A gem in still water.
void paintRipples(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

#pragma once

#include "core/base/grid.h"
#include "core/gems/rules/piece.h"
#include "resources/art/looks.h"
#include "resources/art/picture.h"

#include <string_view>

namespace serpentine {

/// Rows of pieces, written as in a `.gems` file.
using PieceRows = std::initializer_list<std::string_view>;

Grid<gems::Piece> piecesIn(PieceRows rows);
/// The pieces, drawn as large as fits.
Picture piecesPicture(PieceRows rows, GemSet set = GemSet::Jewels);

/// One gem. It is not fitted to whole pixels, so it can be a part of scaled art.
Picture gemPicture(gems::Colour colour, GemSet set = GemSet::Jewels);

/// A stopwatch that shows a whole minute.
void paintMinute(QPainter& painter, const QRectF& area, const Theme& theme);
/// A gem in still water.
void paintRipples(QPainter& painter, const QRectF& area, const Theme& theme);

} // namespace serpentine

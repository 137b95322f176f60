#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/board_geometry.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

QColor gemColour(gems::Colour colour);

/// Paints one piece, with its ice and its chain, to fill a cell. Empty cells and holes paint
/// nothing. A special piece moves through a loop as `phase` goes from 0 to 1.
void paintPiece(QPainter& painter, const QRectF& cell, gems::Piece piece, const Theme& theme,
                qreal phase = 0, GemSet set = GemSet::Jewels);

} // namespace serpentine

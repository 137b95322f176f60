#pragma once

#include "resources/art/gems/floor_outline.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// The dark floor that goes with a frame.
struct FloorColours {
    QRgb rim = 0; ///< The frame itself, where it is only a line.
    QRgb top = 0;
    QRgb bottom = 0;
    QRgb evenTile = 0;
    QRgb oddTile = 0;
    QRgb deepTile = 0; ///< The tiles fade towards it, row by row.
};

const FloorColours& floorColoursOf(BoardFrame frame);

/// Paints a frame that is centred on the outline. Its lip, and whatever hangs from it, reaches 1.2
/// times `width` below the outline.
void paintBoardFrame(QPainter& painter, const FloorOutline& outline, BoardFrame frame, qreal width,
                     const Theme& theme);

} // namespace serpentine

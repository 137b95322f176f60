#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// The floor reaches at least this share of a cell past the cells, and then the frame begins.
inline constexpr qreal floorMargin = 0.05;

/// The largest board that fits in `area` together with its frame.
BoardGeometry fittedInFrame(Size size, const QRectF& area, qreal pixelRatio);

/// Paints the dark floor in its gold frame, leaving the holes out, and the exits for any relics.
void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme);
/// The same in a frame that leaves room for the editor's rulers.
void paintSlimGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                        const BoardGeometry& geometry, const Theme& theme);
/// Paints the tile of one cell.
void paintGemsTile(QPainter& painter, Cell cell, const BoardGeometry& geometry, const Theme& theme);

} // namespace serpentine

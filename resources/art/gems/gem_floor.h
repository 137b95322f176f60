#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/board_geometry.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// The floor reaches at least this share of a cell past the cells, and then the frame begins.
inline constexpr qreal floorMargin = 0.05;

/// The largest board that fits in `area` together with its frame.
BoardGeometry fittedInFrame(Size size, const QRectF& area, qreal pixelRatio,
                            BoardFrame frame = BoardFrame::Gold);

/// Paints the dark floor in its frame, leaving the holes out, and the exits for any relics.
void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme,
                    BoardFrame frame = BoardFrame::Gold);
/// The same in a frame that leaves room for the editor's rulers.
void paintSlimGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                        const BoardGeometry& geometry, const Theme& theme);
/// A floor with no holes, in a frame that is bold enough for a small picture.
void paintSampleGemsFloor(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
                          BoardFrame frame);
/// Paints the tile of one cell.
void paintGemsTile(QPainter& painter, Cell cell, const BoardGeometry& geometry, const Theme& theme,
                   BoardFrame frame = BoardFrame::Gold);

} // namespace serpentine

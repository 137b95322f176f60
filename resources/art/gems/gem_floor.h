#pragma once

#include "core/gems/rules/piece.h"
#include "resources/art/board_geometry.h"
#include "resources/art/scenery.h"

namespace serpentine {

/// Paints the tiles that the pieces lie on, leaving the holes out, and the exits for any relics.
void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme);

/// Paints the floor during play: tinted glass, in a frame that reaches twice `frameWidth` past the
/// cells.
void paintFramedGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                          const BoardGeometry& geometry, qreal frameWidth, const Scenery& scenery,
                          const Theme& theme);

} // namespace serpentine

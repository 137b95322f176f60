#pragma once

#include "core/gems/rules/design.h"
#include "core/snake/rules/arena.h"
#include "resources/theme/theme.h"

#include <QRectF>

class QPainter;

namespace serpentine {

/// Paints a whole board as large as fits in `area`: a thumbnail, or an exported picture. Cells
/// that are dealt at random show one deal.
void paintBoard(QPainter& painter, const QRectF& area, const gems::Design& design,
                const Theme& theme);
void paintBoard(QPainter& painter, const QRectF& area, const snake::Arena& arena,
                const Theme& theme);
/// The same with the pieces of a game on that design.
void paintPosition(QPainter& painter, const QRectF& area, const gems::Design& design,
                   const Grid<gems::Piece>& pieces, const Theme& theme);

} // namespace serpentine

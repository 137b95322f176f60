#pragma once

#include "core/gems/piece.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

#include <QHash>
#include <QPixmap>

namespace serpentine {

QColor gemColour(gems::Colour colour);

/// Paints one piece, with its ice and its chain, to fill a cell. Empty cells and holes paint
/// nothing.
void paintPiece(QPainter& painter, const QRectF& cell, gems::Piece piece, const Theme& theme);

/// Paints the tiles that the pieces lie on, leaving the holes out, and the exits for any relics.
void paintGemsFloor(QPainter& painter, const Grid<gems::Piece>& cells,
                    const BoardGeometry& geometry, const Theme& theme);

/// Pieces at one size, each drawn on first use.
class PieceSprites {
public:
    PieceSprites() = default;
    PieceSprites(const BoardGeometry& geometry, const Theme& theme)
        : geometry_(geometry), theme_(theme) {}

    QPixmap of(gems::Piece piece);
    /// Smaller, in steps of a tenth. Scaling while painting costs several times a plain copy.
    QPixmap shrunk(gems::Piece piece, qreal scale);

private:
    BoardGeometry geometry_;
    Theme theme_;
    QHash<int, QPixmap> drawn_;
};

} // namespace serpentine

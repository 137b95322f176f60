#pragma once

#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// What the editor paints over and around a board.
class Overlays {
public:
    Overlays(QPainter& painter, const BoardGeometry& geometry, const Theme& theme,
             const QRectF& exposed)
        : painter_(painter), geometry_(geometry), theme_(theme.onDark()), rulerColour_(theme.quiet),
          exposed_(exposed) {}

    /// Column letters and row numbers, as many as fit.
    void rulers() const;
    void problems(const Grid<bool>& marked) const;
    void heat(const Grid<int>& counts) const;
    void mirrorAxes(Qt::Orientations mirror) const;
    void selection(const QRect& cells) const;
    void cursor(Cell cell, bool strong) const;
    void swap(Cell from, Cell to) const;

private:
    void outline(const QRectF& rect, const QPen& pen) const;

    QPainter& painter_;
    const BoardGeometry& geometry_;
    Theme theme_; ///< Boards are dark in every theme, while the rulers lie on the window.
    QColor rulerColour_;
    QRectF exposed_;
};

/// The rectangle that a block of cells covers.
QRectF rectOfCells(const BoardGeometry& geometry, const QRect& cells);

} // namespace serpentine

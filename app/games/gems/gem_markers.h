#pragma once

#include "core/gems/rules/move.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

#include <optional>

class QGraphicsPixmapItem;
class QGraphicsScene;

namespace serpentine {

/// The selection, the keyboard's cursor, the hint, a booster's aim and Quarry's line. Each has a
/// shape of its own.
class GemMarkers {
public:
    explicit GemMarkers(QGraphicsScene& scene);

    void layOut(const BoardGeometry& geometry, const Theme& theme);
    /// `corner` is the top left of the selected piece, which may be between cells.
    void showSelection(std::optional<QPointF> corner);
    void showCursor(std::optional<Cell> cell);
    void showHint(std::optional<gems::Move> move);
    /// Lights up the cells that a booster would hit.
    void showReach(const std::vector<Cell>& cells);
    /// Shows who or what is about to act on a cell. A null picture hides it.
    void showActor(const QPixmap& picture, Cell cell);
    /// Draws Quarry's line across the board, above this row. Call it after each `layOut`.
    void showLine(int row, const Theme& theme);

private:
    BoardGeometry geometry_;
    QGraphicsPixmapItem* selection_;
    QGraphicsPixmapItem* cursor_;
    QGraphicsPixmapItem* hinted_;
    QGraphicsPixmapItem* arrows_;
    QGraphicsPixmapItem* line_;
    QGraphicsPixmapItem* actor_;
    qint64 actorsKey_ = 0;
    std::vector<QGraphicsPixmapItem*> reach_;
};

} // namespace serpentine

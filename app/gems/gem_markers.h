#pragma once

#include "core/gems/move.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

#include <optional>

class QGraphicsPixmapItem;
class QGraphicsScene;

namespace serpentine {

/// The selection, the keyboard's cursor and the hint. Each has a shape of its own.
class GemMarkers {
public:
    explicit GemMarkers(QGraphicsScene& scene);

    void layOut(const BoardGeometry& geometry, const Theme& theme);
    /// At the top left of a piece, which may be between cells.
    void showSelection(std::optional<QPointF> corner);
    void showCursor(std::optional<Cell> cell);
    void showHint(std::optional<gems::Move> move);

private:
    BoardGeometry geometry_;
    QGraphicsPixmapItem* selection_;
    QGraphicsPixmapItem* cursor_;
    QGraphicsPixmapItem* hint_;
};

} // namespace serpentine

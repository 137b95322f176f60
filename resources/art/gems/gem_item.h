#pragma once

#include "resources/art/board_geometry.h"

#include <QGraphicsPixmapItem>

#include <optional>

namespace serpentine {

/// A piece on the board. It is placed in cells, and can be cut off where it leaves the floor.
class GemItem : public QGraphicsPixmapItem {
public:
    /// Whether the row above it and the row below it are in view, while it is between the two.
    struct View {
        bool upper = true;
        bool lower = true;
    };

    /// The geometry must outlive the item.
    GemItem(const BoardGeometry& geometry, qreal depth);

    /// Shows a picture of any size in the middle of the cell, or else standing on its bottom.
    void show(const QPixmap& picture, bool standing = false);
    void place(QPointF cell) { place(cell, View()); }
    void place(QPointF cell, View view);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const BoardGeometry& geometry_;
    std::optional<QRectF> window_;
};

} // namespace serpentine

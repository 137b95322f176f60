#include "resources/art/gems/gem_item.h"

#include "resources/art/gems/gem_floor.h"

#include <QPainter>

namespace serpentine {

GemItem::GemItem(const BoardGeometry& geometry, qreal depth) : geometry_(geometry) {
    setShapeMode(BoundingRectShape);
    setZValue(depth);
}

void GemItem::show(const QPixmap& picture, bool standing) {
    if (picture.cacheKey() == pixmap().cacheKey())
        return;
    const QSizeF spare = QSizeF(1, 1) * geometry_.cellSize - picture.deviceIndependentSize();
    setPixmap(picture);
    setOffset(spare.width() / 2, spare.height() / (standing ? 1 : 2));
}

void GemItem::place(QPointF cell, View view) {
    const qreal side = geometry_.cellSize;
    setPos(geometry_.origin + cell * side);
    setVisible(view.upper || view.lower);
    window_.reset();
    if (view.upper == view.lower)
        return;
    const qreal row = view.upper ? std::floor(cell.y()) : std::ceil(cell.y());
    window_ =
        QRectF(0, (row - cell.y()) * side, side, side) + (QMarginsF() + 0.8 * floorMargin * side);
}

void GemItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    // The view restores the painter after each item.
    if (window_)
        painter->setClipRect(*window_, Qt::IntersectClip);
    QGraphicsPixmapItem::paint(painter, option, widget);
}

} // namespace serpentine

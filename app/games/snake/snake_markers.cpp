#include "app/games/snake/snake_markers.h"

#include "resources/art/snake/name_tag.h"
#include "resources/theme/drawing.h"

namespace serpentine {

void SnakeMarkers::layOut(qreal cellSize, qreal pixelRatio, const Theme& theme) {
    cellSize_ = cellSize;
    pixelRatio_ = pixelRatio;
    theme_ = theme;
    makeTags();
}

bool SnakeMarkers::show(const QList<Marker>& markers) {
    if (std::exchange(markers_, markers) == markers)
        return false;
    makeTags();
    return true;
}

void SnakeMarkers::makeTags() {
    const qreal height = std::clamp(cellSize_, 28.0, 44.0);
    tags_.clear();
    for (const Marker& marker : std::as_const(markers_))
        tags_ << nameTag(marker.name, marker.look, (marker.isPersons ? 1.15 : 0.8) * height,
                         pixelRatio_, theme_);
}

void SnakeMarkers::paint(QPainter& painter, const QRectF& area,
                         const std::function<QPointF(int)>& headOf) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // People come first, and their markers belong on top.
    for (qsizetype index = markers_.size() - 1; index >= 0; --index) {
        const QPointF head = headOf(markers_[index].snake);
        const qreal ring = markers_[index].isPersons ? std::max(1.1 * cellSize_, 20.0) : 0;
        for (const auto& [colour, width] : {std::pair(QColor(ink), 0.26), {theme_.gold, 0.14}}) {
            painter.setPen(ring > 0 ? QPen(colour, width * ring) : Qt::NoPen);
            painter.drawEllipse(head, ring, ring);
        }
        QRectF tag({}, tags_[index].deviceIndependentSize());
        const qreal lift = std::max(0.75 * cellSize_, 1.1 * ring) + tag.height() / 2;
        tag.moveCenter(head + QPointF(0, head.y() > lift + tag.height() / 2 ? -lift : lift));
        tag.moveLeft(qMax(0.0, qMin(tag.left(), area.right() - tag.width())));
        painter.drawPixmap(tag.topLeft(), tags_[index]);
    }
    painter.restore();
}

} // namespace serpentine

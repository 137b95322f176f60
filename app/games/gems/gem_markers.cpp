#include "app/games/gems/gem_markers.h"

#include "resources/theme/drawing.h"

#include <QGraphicsPixmapItem>
#include <QGraphicsScene>

namespace serpentine {
namespace {

QGraphicsPixmapItem* addMarker(QGraphicsScene& scene, qreal depth) {
    QGraphicsPixmapItem* item = scene.addPixmap({});
    item->setZValue(depth);
    item->hide();
    return item;
}

void paintSelection(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const UnitSquare square(painter, cell);
    painter.setPen(QPen(theme.accent, 0.1));
    painter.setBrush(withAlpha(theme.accent, 0.35));
    painter.drawRoundedRect(QRectF(-0.94, -0.94, 1.88, 1.88), 0.2, 0.2);
}

void paintCursor(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const UnitSquare square(painter, cell);
    painter.setPen(roundPen(theme.text, 0.13));
    for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF({{-0.9, -0.48}, {-0.9, -0.9}, {-0.48, -0.9}}));
        painter.rotate(90);
    }
}

/// Paints the hint marker across two cells that lie side by side.
void paintHint(QPainter& painter, const QRectF& cells, const Theme& theme) {
    const qreal side = cells.height();
    const UnitSquare square(painter, {side / 2, 0, side, side});
    painter.setPen(QPen(theme.gold, 0.11));
    painter.drawRoundedRect(QRectF(-1.93, -0.93, 3.86, 1.86), 0.3, 0.3);
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(Qt::white);
    const QPolygonF half({{-0.18, -0.09}, {-0.18, -0.27}, {-0.5, 0}, {-0.18, 0.27}, {-0.18, 0.09}});
    painter.drawPolygon(half + QTransform().rotate(180).map(half));
}

} // namespace

GemMarkers::GemMarkers(QGraphicsScene& scene)
    : selection_(addMarker(scene, 0.5)), cursor_(addMarker(scene, 3)), hint_(addMarker(scene, 2)),
      line_(addMarker(scene, 1.8)) {}

void GemMarkers::layOut(const BoardGeometry& geometry, const Theme& theme) {
    geometry_ = geometry;
    const auto picture = [&](int cellsWide, auto paint) {
        return rasterised(QSizeF(cellsWide, 1) * geometry.cellSize, geometry.pixelRatio,
                          [&](QPainter& painter, QRectF area) { paint(painter, area, theme); });
    };
    selection_->setPixmap(picture(1, paintSelection));
    cursor_->setPixmap(picture(1, paintCursor));
    hint_->setPixmap(picture(2, paintHint));
    hint_->setOffset(-geometry.cellSize, -geometry.cellSize / 2);
}

void GemMarkers::showSelection(std::optional<QPointF> corner) {
    selection_->setVisible(corner.has_value());
    if (corner)
        selection_->setPos(*corner);
}

void GemMarkers::showCursor(std::optional<Cell> cell) {
    cursor_->setVisible(cell.has_value());
    if (cell)
        cursor_->setPos(geometry_.rectOf(*cell).topLeft());
}

void GemMarkers::showHint(std::optional<gems::Move> move) {
    hint_->setVisible(move.has_value());
    if (!move)
        return;
    hint_->setPos((geometry_.centreOf(move->from) + geometry_.centreOf(move->to)) / 2);
    hint_->setRotation(move->from.x == move->to.x ? 90 : 0);
}

void GemMarkers::showLine(int row, const Theme& theme) {
    const qreal thickness = geometry_.cellSize / 9;
    const auto paint = [&](QPainter& painter, const QRectF& area) {
        painter.fillRect(area, ink);
        painter.setPen(
            QPen(blended(theme.gold, Qt::white, 0.4), thickness * 0.6, Qt::DashLine, Qt::FlatCap));
        painter.drawLine(QPointF(0, thickness / 2), QPointF(area.right(), thickness / 2));
    };
    line_->setPixmap(
        rasterised({geometry_.bounds().width(), thickness}, geometry_.pixelRatio, paint));
    line_->setPos(geometry_.rectOf({0, row}).topLeft() - QPointF(0, thickness / 2));
    line_->show();
}

} // namespace serpentine

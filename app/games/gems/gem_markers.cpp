#include "app/games/gems/gem_markers.h"

#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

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

/// A pool of light with a bright rim, under the pieces.
void paintSpotlight(QPainter& painter, const QRectF& area, const Tone& tone, const Theme& theme) {
    const qreal line = std::max(std::min(area.width(), area.height()) / 22, 2.0);
    const QRectF pool = area - (QMarginsF() + line / 2);
    const qreal radius = 3.4 * line;
    const bool stark = theme.isHighContrast();
    painter.setPen(Qt::NoPen);
    painter.setBrush(stark ? withAlpha(theme.accent, 0.3) : tone.body);
    painter.drawRoundedRect(pool, radius, radius);
    // The light spills inwards from the rim, a pixel at a time, so that it has no bands.
    const qreal spill = 3.6 * line;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int depth = 1; depth < spill && !stark; ++depth) {
        painter.setBrush(
            blended(tone.shade, tone.body, 0.2 + 0.8 * std::pow(1 - depth / spill, 1.5)));
        painter.drawRoundedRect(pool - (QMarginsF() + depth), radius, radius);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(stark ? theme.accent : tone.light, line));
    painter.drawRoundedRect(pool, radius, radius);
}

void paintSelection(QPainter& painter, const QRectF& cell, const Theme& theme) {
    paintSpotlight(painter, cell, {Qt::white, {0x40, 0xd8, 0xff}, tones::blue.shade}, theme);
}

void paintHintedCells(QPainter& painter, const QRectF& cells, const Theme& theme) {
    paintSpotlight(painter, cells, {tones::yellow.light, tones::yellow.body, tones::purple.shade},
                   theme);
}

void paintCursor(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const UnitSquare square(painter, cell);
    QPainterPath bracket({-0.88, -0.46});
    bracket.lineTo(-0.88, -0.68);
    bracket.quadTo(-0.88, -0.88, -0.68, -0.88);
    bracket.lineTo(-0.46, -0.88);
    for (int corner = 0; corner < 4; ++corner) {
        painter.strokePath(bracket, roundPen(ink, 0.23));
        painter.strokePath(bracket, roundPen(theme.text, 0.13));
        painter.rotate(90);
    }
}

/// Two arrows that pass each other, between two cells that lie side by side.
void paintHintArrows(QPainter& painter, const QRectF& cells, const Theme& /*theme*/) {
    const UnitSquare square(painter, squareIn(cells, 0.85));
    const QPolygonF arrow({{-.34, -.38},
                           {.06, -.38},
                           {.06, -.58},
                           {.48, -.27},
                           {.06, .04},
                           {.06, -.16},
                           {-.34, -.16}});
    for (int side = 0; side < 2; ++side) {
        painter.setPen(roundPen(ink, 0.14));
        painter.drawPolygon(arrow);
        painter.setPen(roundPen(Qt::white, 0.02));
        painter.setBrush(Qt::white);
        painter.drawPolygon(arrow);
        painter.rotate(180);
    }
}

} // namespace

GemMarkers::GemMarkers(QGraphicsScene& scene)
    : selection_(addMarker(scene, 0.5)), cursor_(addMarker(scene, 3)),
      hinted_(addMarker(scene, 0.4)), arrows_(addMarker(scene, 2)), line_(addMarker(scene, 1.8)),
      actor_(addMarker(scene, 3.5)) {}

void GemMarkers::layOut(const BoardGeometry& geometry, const Theme& theme) {
    geometry_ = geometry;
    actorsKey_ = 0;
    const auto picture = [&](int cellsWide, auto paint) {
        return rasterised(QSizeF(cellsWide, 1) * geometry.cellSize, geometry.pixelRatio,
                          [&](QPainter& painter, QRectF area) { paint(painter, area, theme); });
    };
    selection_->setPixmap(picture(1, paintSelection));
    cursor_->setPixmap(picture(1, paintCursor));
    hinted_->setPixmap(picture(2, paintHintedCells));
    arrows_->setPixmap(picture(2, paintHintArrows));
    for (QGraphicsPixmapItem* part : {hinted_, arrows_})
        part->setOffset(-geometry.cellSize, -geometry.cellSize / 2);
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
    for (QGraphicsPixmapItem* part : {hinted_, arrows_}) {
        part->setVisible(move.has_value());
        if (!move)
            continue;
        part->setPos((geometry_.centreOf(move->from) + geometry_.centreOf(move->to)) / 2);
        part->setRotation(move->from.x == move->to.x ? 90 : 0);
    }
}

void GemMarkers::showReach(const std::vector<Cell>& cells) {
    while (reach_.size() < cells.size())
        reach_.push_back(addMarker(*selection_->scene(), selection_->zValue()));
    for (std::size_t index = 0; index < reach_.size(); ++index) {
        reach_[index]->setVisible(index < cells.size());
        if (index >= cells.size())
            continue;
        if (reach_[index]->pixmap().cacheKey() != selection_->pixmap().cacheKey())
            reach_[index]->setPixmap(selection_->pixmap());
        reach_[index]->setPos(geometry_.rectOf(cells[index]).topLeft());
    }
}

void GemMarkers::showActor(const QPixmap& picture, Cell cell) {
    actor_->setVisible(!picture.isNull());
    if (picture.isNull())
        return;
    const qreal side = 0.75 * geometry_.cellSize;
    if (std::exchange(actorsKey_, picture.cacheKey()) != picture.cacheKey()) {
        QPixmap fitted =
            picture.scaledToWidth(qRound(side * geometry_.pixelRatio), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(geometry_.pixelRatio);
        actor_->setPixmap(fitted);
    }
    // It stands over the cell's corner, but never off the board.
    const QPointF corner = geometry_.rectOf(cell).topLeft() - QPointF(side, side) / 3;
    const QRectF board = geometry_.bounds();
    actor_->setPos(
        QPointF(std::max(corner.x(), board.left()), std::max(corner.y(), board.top())).toPoint());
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

#include "resources/art/snake/fixture_art.h"

#include "resources/art/board_geometry.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {
/// The colour of doors and of the switches that work them.
constexpr QColor copper(0xf0, 0x8a, 0x24);
} // namespace

void paintDoorway(QPainter& painter, const QRectF& cell) {
    const UnitSquare square(painter, cell);
    painter.fillRect(QRectF(-1, -1, 2, 2), withAlpha(copper, 0.14));
    painter.setPen(roundPen(copper, 0.16));
    for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF({{-0.84, -0.45}, {-0.84, -0.84}, {-0.45, -0.84}}));
        painter.rotate(90);
    }
}

void paintDoor(QPainter& painter, const QRectF& cell, qreal shut) {
    const UnitSquare square(painter, cell);
    painter.scale(shut, shut);
    painter.setPen(QPen(copper, 0.2));
    painter.setBrush(blended(copper, ink, 0.62));
    painter.drawRoundedRect(QRectF(-0.88, -0.88, 1.76, 1.76), 0.15, 0.15);
    for (const qreal bar : {-0.3, 0.3}) {
        painter.drawLine(QPointF(bar, -0.78), QPointF(bar, 0.78));
        painter.drawLine(QPointF(-0.78, bar), QPointF(0.78, bar));
    }
}

void paintSwitch(QPainter& painter, const QRectF& cell) {
    const UnitSquare square(painter, cell);
    painter.setPen(QPen(copper, 0.14));
    painter.setBrush(blended(copper, ink, 0.62));
    painter.drawPolygon(starPolygon(2, 0.95, 0.95));
    painter.setPen(Qt::NoPen);
    painter.setBrush(copper);
    painter.drawEllipse(QPointF(), 0.42, 0.42);
    painter.setBrush(blended(copper, Qt::white, 0.6));
    painter.drawEllipse(QPointF(-0.1, -0.12), 0.16, 0.16);
}

void paintExit(QPainter& painter, const QRectF& cell) {
    constexpr int checks = 4;
    constexpr qreal side = 2.0 / checks;
    const UnitSquare square(painter, cell);
    for (const Cell check : CellRange({checks, checks}))
        painter.fillRect(QRectF(check.x * side - 1, check.y * side - 1, side, side),
                         (check.x + check.y) % 2 == 0 ? QColor(Qt::white) : ink);
    painter.setPen(QPen(QColor(0x2fc46e), 0.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(-0.9, -0.9, 1.8, 1.8));
}

void paintExitCover(QPainter& painter, const QRectF& cell, const Theme& theme) {
    painter.fillRect(cell, withAlpha(theme.floor, 0.72));
}

void paintPatrol(QPainter& painter, const QRectF& cell, Direction heading) {
    const UnitSquare square(painter, cell);
    painter.setPen(QPen(ink, 0.07));
    painter.setBrush(QColor(0xff5a3c));
    painter.drawPolygon(starPolygon(10, 1.1, 0.68));
    painter.setBrush(QColor(0xfff1b8));
    painter.drawEllipse(unitVector(heading) * 0.14, 0.42, 0.42);
    painter.setPen(roundPen(ink, 0.3));
    painter.drawPoint(unitVector(heading) * 0.3);
}

void paintStone(QPainter& painter, const QRectF& cell, bool cracked) {
    constexpr QColor grey(0x8d, 0x92, 0xa3);
    const UnitSquare square(painter, cell);
    painter.setPen(roundPen(blended(grey, ink, 0.6), 0.1));
    painter.setBrush(grey);
    painter.drawPolygon(QPolygonF(
        {{-0.9, -0.35}, {-0.4, -0.88}, {0.5, -0.84}, {0.92, -0.2}, {0.78, 0.84}, {-0.74, 0.88}}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(blended(grey, Qt::white, 0.4));
    painter.drawPolygon(
        QPolygonF({{-0.74, -0.32}, {-0.35, -0.75}, {0.43, -0.71}, {0.6, -0.3}, {-0.1, -0.02}}));
    painter.setPen(roundPen(ink, 0.13));
    if (cracked)
        painter.drawPolyline(QPolygonF({{0.1, -0.8}, {-0.2, -0.2}, {0.25, 0.15}, {-0.1, 0.8}}));
}

} // namespace serpentine

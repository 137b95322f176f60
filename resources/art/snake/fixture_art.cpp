#include "resources/art/snake/fixture_art.h"

#include "resources/art/board_geometry.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {
namespace {
/// The stuff of doors and of the switches that work them.
constexpr Tone copper = tones::orange;
} // namespace

void paintDoorway(QPainter& painter, const QRectF& cell) {
    const UnitSquare square(painter, cell);
    painter.fillRect(QRectF(-1, -1, 2, 2), withAlpha(copper.body, 0.14));
    painter.setPen(roundPen(copper.body, 0.16));
    for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF({{-0.84, -0.45}, {-0.84, -0.84}, {-0.45, -0.84}}));
        painter.rotate(90);
    }
}

void paintDoor(QPainter& painter, const QRectF& cell, qreal shut) {
    const UnitSquare square(painter, cell);
    painter.scale(shut, shut);
    painter.setPen(QPen(outlineOf(copper), 0.1));
    painter.setBrush(glaze(copper, {-1, -1, 2, 2}));
    painter.drawRoundedRect(QRectF(-0.95, -0.95, 1.9, 1.9), 0.3, 0.3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blended(copper.shade, ink, 0.7));
    for (const qreal left : {-0.66, -0.16, 0.34})
        for (const qreal top : {-0.66, 0.09})
            painter.drawRoundedRect(QRectF(left, top, 0.32, 0.57), 0.1, 0.1);
}

void paintSwitch(QPainter& painter, const QRectF& cell) {
    const UnitSquare square(painter, cell);
    painter.setPen(roundPen(copper.body, 0.12));
    painter.setBrush(blended(copper.shade, ink, 0.7));
    painter.drawPolygon(starPolygon(2, 0.93, 0.93));
    painter.setPen(Qt::NoPen);
    painter.setBrush(copper.shade);
    painter.drawEllipse(QPointF(0, 0.08), 0.46, 0.44);
    painter.setBrush(glaze(copper, {-0.5, -0.5, 1, 1}));
    painter.drawEllipse(QPointF(0, -0.08), 0.46, 0.42);
}

void paintExit(QPainter& painter, const QRectF& cell) {
    constexpr int checks = 4;
    constexpr qreal side = 1.68 / checks;
    const UnitSquare square(painter, cell);
    for (const Cell check : CellRange({checks, checks}))
        painter.fillRect(
            QRectF((check.x - checks / 2.0) * side, (check.y - checks / 2.0) * side, side, side),
            (check.x + check.y) % 2 == 0 ? QColor(Qt::white) : ink);
    painter.setPen(QPen(glaze(tones::green, {-1, -1, 2, 2.6}), 0.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-0.88, -0.88, 1.76, 1.76), 0.24, 0.24);
}

void paintExitCover(QPainter& painter, const QRectF& cell) {
    const UnitSquare square(painter, cell);
    painter.setBrush(withAlpha(ink, 0.7));
    painter.drawRoundedRect(QRectF(-1, -1, 2, 2), 0.34, 0.34);
}

void paintPatrol(QPainter& painter, const QRectF& cell, Direction heading) {
    const UnitSquare square(painter, cell);
    painter.setPen(roundPen(ink, 0.07));
    painter.setBrush(QColor(0xffe2c8));
    painter.drawPolygon(starPolygon(10, 1.14, 0.62));
    // It is dark, since anything round and bright looks good to eat.
    constexpr Tone iron{{0x8a, 0x8c, 0xa8}, {0x3a, 0x3a, 0x54}, {0x18, 0x16, 0x2a}};
    painter.setBrush(glaze(iron, {-0.8, -0.8, 1.6, 1.6}));
    painter.drawEllipse(QPointF(), 0.76, 0.76);
    const QPointF eye = unitVector(heading) * 0.14;
    painter.setBrush(Qt::white);
    painter.drawEllipse(eye, 0.42, 0.42);
    painter.setPen(roundPen(tones::red.body, 0.42));
    painter.drawPoint(eye + unitVector(heading) * 0.15);
    painter.setPen(roundPen(ink, 0.16));
    painter.drawPolyline(QPolygonF({{-0.46, -0.46}, {0, -0.24}, {0.46, -0.46}}).translated(eye));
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

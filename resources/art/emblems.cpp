#include "resources/art/emblems.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {
namespace {

constexpr QColor brass(0xff, 0xc9, 0x33);
constexpr QColor darkBrass(0xc9, 0x8a, 0x12);
constexpr QColor ribbon(0xe8, 0x29, 0x4a);

} // namespace

void paintBin(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(theme.quiet, 0.14));
    painter.setBrush(theme.quiet);
    painter.drawPolygon(QPolygonF{{-0.45, -0.26}, {0.45, -0.26}, {0.35, 0.72}, {-0.35, 0.72}});
    painter.drawLine(QPointF(-0.58, -0.52), QPointF(0.58, -0.52));
    painter.drawLine(QPointF(-0.14, -0.66), QPointF(0.14, -0.66));
    painter.setPen(roundPen(theme.window, 0.1));
    for (const qreal x : {-0.18, 0.18})
        painter.drawLine(QPointF(x, -0.06), QPointF(x * 0.8, 0.52));
}

void paintFlame(QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
    const UnitSquare square(painter, area);
    QPainterPath flame({0.05, -0.95});
    flame.cubicTo(0.15, -0.45, 0.7, -0.2, 0.7, 0.3);
    flame.cubicTo(0.7, 1.1, -0.7, 1.1, -0.7, 0.3);
    flame.quadTo(-0.7, -0.1, -0.42, -0.38);
    flame.lineTo(-0.3, -0.1);
    flame.quadTo(-0.32, -0.65, 0.05, -0.95);
    painter.fillPath(flame, QColor(0xff7a2f));
    painter.fillPath(QTransform(0.5, 0, 0, 0.52, 0, 0.38).map(flame), brass);
}

void paintMedal(QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
    const UnitSquare square(painter, area);
    painter.setBrush(ribbon);
    for (const qreal side : {-1, 1})
        painter.drawPolygon(QPolygonF(
            {{side * 0.7, -0.95}, {side * 0.2, -0.95}, {-side * 0.2, 0}, {side * 0.25, 0}}));
    painter.setBrush(brass);
    painter.drawEllipse(QPointF(0, 0.32), 0.62, 0.62);
    painter.setBrush(darkBrass);
    painter.drawPolygon(starPolygon(5, 0.42, 0.19).translated(0, 0.34));
}

void paintPennant(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setBrush(ribbon);
    painter.drawPolygon(QPolygonF({{-0.45, -0.85}, {0.8, -0.38}, {-0.45, 0.1}}));
    painter.setPen(roundPen(theme.quiet, 0.16));
    painter.drawLine(QPointF(-0.45, -0.85), QPointF(-0.45, 0.85));
}

void paintPerson(QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
    const UnitSquare square(painter, area);
    painter.setBrush(QColor(0x3d9bff));
    painter.drawEllipse(QPointF(0, -0.42), 0.4, 0.4);
    painter.drawChord(QRectF(-0.75, 0.1, 1.5, 1.5), 0, 180 * 16);
}

void paintStar(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(theme.gold, 0.14));
    painter.setBrush(theme.gold);
    painter.drawPolygon(starPolygon(5, 0.82, 0.4));
}

void paintTrophy(QPainter& painter, const QRectF& area, const Theme& /*theme*/) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(darkBrass, 0.14));
    painter.setBrush(Qt::NoBrush);
    painter.drawArc(QRectF(-0.85, -1.2, 1.7, 1.2), 180 * 16, 180 * 16);
    painter.drawLine(QPointF(-0.85, -0.6), QPointF(0.85, -0.6));
    painter.setPen(roundPen(darkBrass, 0.24));
    painter.drawLine(QPointF(0, 0.2), QPointF(0, 0.7));
    painter.drawLine(QPointF(-0.38, 0.76), QPointF(0.38, 0.76));
    QPainterPath cup({-0.55, -0.85});
    cup.cubicTo(-0.65, 0.75, 0.65, 0.75, 0.55, -0.85);
    painter.fillPath(cup, brass);
}

void paintLamp(QPainter& painter, const QRectF& area, const Theme& theme) {
    const UnitSquare square(painter, area);
    painter.setPen(roundPen(theme.quiet, 0.16));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(0, -0.28), 0.55, 0.55);
    for (const qreal y : {0.52, 0.8})
        painter.drawLine(QPointF(-0.22, y), QPointF(0.22, y));
}

} // namespace serpentine

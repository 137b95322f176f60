#include "resources/art/snake/snake_head.h"

#include "core/snake/rules/arena.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

constexpr QColor tongueColour(0xff, 0x4d, 0x6a);

void paintTongue(QPainter& painter, qreal share) {
    const QPolygonF fork({{-0.15, -0.56}, {0, -0.38}, {0, 0}, {0, -0.38}, {0.15, -0.56}});
    painter.setPen(roundPen(tongueColour, 0.11));
    painter.drawPolyline(fork.translated(0, -0.4 - 0.55 * share));
}

void paintMouth(QPainter& painter, qreal share, SnakeLook look, const Theme& theme) {
    const QPointF middle(0, -0.62 - 0.2 * share);
    painter.setPen(QPen(edgeOf(look, theme), 0.1));
    painter.setBrush(skinOf(look));
    painter.drawEllipse(middle, 0.5 + 0.45 * share, 0.3 + 0.5 * share);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x6a1028));
    painter.drawEllipse(middle, 0.74 * share, 0.6 * share);
    painter.setBrush(Qt::white);
    for (const qreal side : {-share, share})
        painter.drawPolygon(
            QPolygonF({{0.16 * side, 0.1}, {0.34 * side, -0.42 * share}, {0.52 * side, 0.1}})
                .translated(middle));
}

void paintEye(QPainter& painter, QPointF at, SnakeLook look, const SnakeFace& face) {
    painter.setPen(QPen(ink, 0.06));
    painter.setBrush(face.blinks ? skinOf(look) : Qt::white);
    painter.drawEllipse(at, 0.38, 0.4);
    painter.setPen(roundPen(ink, look.alive && !face.blinks ? 0.4 : 0.11));
    if (!look.alive) {
        painter.drawLine(at - QPointF(0.17, 0.17), at + QPointF(0.17, 0.17));
        painter.drawLine(at - QPointF(0.17, -0.17), at + QPointF(0.17, -0.17));
    } else if (face.blinks) {
        painter.drawLine(at - QPointF(0.24, 0), at + QPointF(0.24, 0));
    } else {
        painter.drawPoint(at + polar(0.16, face.gaze / 360));
    }
}

void paintDizziness(QPainter& painter, qreal share) {
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(QColor(0xffd527));
    for (const qreal turns : {0.0, 1 / 3.0, 2 / 3.0})
        painter.drawPolygon(starPolygon(5, 0.42, 0.19).translated(polar(1.5, turns + share)));
}

} // namespace

QColor snakeColour(int player) {
    constexpr std::array<QRgb, snake::mostSnakes> colours{0x45d98b, 0x3d9bff, 0xffc933,
                                                          0xff7ab8, 0xa46bff, 0xff8a3d};
    return colours.at(static_cast<std::size_t>(player) % colours.size());
}

QColor skinOf(SnakeLook look) {
    const QColor colour = snakeColour(look.player);
    return look.alive ? colour : blended(colour, QColor(0x777c8c), 0.7);
}

QColor edgeOf(SnakeLook look, const Theme& theme) {
    return theme.isHighContrast() ? QColor(Qt::white) : blended(skinOf(look), ink, 0.55);
}

void paintSnakeHead(QPainter& painter, const QRectF& cell, Direction facing, SnakeLook look,
                    const Theme& theme, const SnakeFace& face) {
    const UnitSquare square(painter, cell);
    painter.rotate(90.0 * static_cast<int>(facing) + face.lag);
    // In a crash, the head is squashed against what it hit, and springs back.
    const qreal blow = qSin(M_PI * std::min(4 * face.daze.value_or(0), 1.0));
    painter.save();
    painter.translate(0, -0.4 * blow);
    painter.scale(1 + 0.3 * blow, 1 - 0.3 * blow);
    if (face.tongue > 0 && face.mouth < 0.2)
        paintTongue(painter, face.tongue);

    QPainterPath head({0, -1.08});
    head.cubicTo(1.05, -1.08, 1.6, 0.95, 0, 0.95);
    head.cubicTo(-1.6, 0.95, -1.05, -1.08, 0, -1.08);
    QRadialGradient skin({0, -0.1}, 1.1);
    skin.setStops({{0, blended(skinOf(look), Qt::white, 0.25)},
                   {0.7, skinOf(look)},
                   {1, blended(skinOf(look), ink, 0.14)}});
    painter.setPen(QPen(edgeOf(look, theme), 0.1));
    painter.setBrush(skin);
    painter.drawPath(head);
    if (face.mouth >= 0.2)
        paintMouth(painter, face.mouth, look, theme);
    for (const qreal side : {-0.48, 0.48})
        paintEye(painter, {side, -0.05 + 0.25 * face.mouth}, look, face);
    painter.restore();
    if (face.daze)
        paintDizziness(painter, *face.daze);
}

} // namespace serpentine

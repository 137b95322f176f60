#include "resources/art/snake/item_art.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

namespace serpentine {
namespace {

constexpr QColor brass(0xff, 0xc9, 0x33);

void paintApple(QPainter& painter) {
    QPainterPath apple({0, -0.46});
    apple.cubicTo(0.7, -0.95, 1.2, 0.05, 0.52, 0.74);
    apple.cubicTo(0.3, 0.95, 0.14, 0.8, 0, 0.8);
    apple.cubicTo(-0.14, 0.8, -0.3, 0.95, -0.52, 0.74);
    apple.cubicTo(-1.2, 0.05, -0.7, -0.95, 0, -0.46);
    QRadialGradient skin({-0.3, -0.2}, 1.2);
    skin.setStops({{0, QColor(0xff8a80)}, {0.4, QColor(0xf0334d)}, {1, QColor(0xa31035)}});
    // A pale rim, because red alone is dim to many eyes on a dark floor.
    painter.setPen(QPen(QColor(0xffd9d4), 0.11));
    painter.setBrush(skin);
    painter.drawPath(apple);
    QPainterPath leaf({0, -0.5});
    leaf.quadTo(0.05, -1.02, 0.58, -0.94);
    leaf.quadTo(0.5, -0.5, 0, -0.5);
    painter.fillPath(leaf, QColor(0x4ccf5c));
    painter.setPen(roundPen(withAlpha(Qt::white, 0.75), 0.13));
    painter.drawLine(QPointF(-0.5, 0), QPointF(-0.4, -0.24));
}

void paintBadge(QPainter& painter, const QColor& colour, const QList<QPolygonF>& emblem) {
    painter.setPen(QPen(blended(colour, ink, 0.5), 0.08));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 0.82, 0.82);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    for (const QPolygonF& part : emblem)
        painter.drawPolygon(part);
}

void paintKey(QPainter& painter) {
    painter.rotate(-40);
    QPainterPath key;
    key.addEllipse({-0.5, 0}, 0.32, 0.32);
    key.addPolygon(QPolygonF({{-0.18, 0}, {0.85, 0}, {0.85, 0.36}}));
    key.moveTo(0.45, 0);
    key.lineTo(0.45, 0.3);
    painter.strokePath(key, roundPen(blended(brass, ink, 0.7), 0.42));
    painter.strokePath(key, roundPen(brass, 0.24));
}

void paintLockedApple(QPainter& painter) {
    painter.setOpacity(painter.opacity() * 0.55);
    paintApple(painter);
    painter.setOpacity(painter.opacity() / 0.55);
    const QRectF shackle(-0.28, -0.42, 0.56, 0.8);
    for (const auto& [colour, width] : {std::pair(ink, 0.26), {QColor(0xe4e8f4), 0.13}}) {
        painter.setPen(roundPen(colour, width));
        painter.drawArc(shackle, 0, 180 * 16);
    }
    painter.setPen(QPen(ink, 0.08));
    painter.setBrush(brass);
    painter.drawRoundedRect(QRectF(-0.48, -0.04, 0.96, 0.74), 0.14, 0.14);
    painter.setPen(roundPen(ink, 0.16));
    painter.drawLine(QPointF(0, 0.24), QPointF(0, 0.44));
}

/// A flat cap on a stalk, so that it can be told from the round fruit without colour.
void paintToadstool(QPainter& painter) {
    painter.setPen(QPen(ink, 0.08));
    painter.setBrush(QColor(0xf3ead8));
    painter.drawRoundedRect(QRectF(-0.24, -0.1, 0.48, 1), 0.18, 0.18);
    QPainterPath cap({-0.95, 0.12});
    cap.cubicTo(-0.8, -1.15, 0.8, -1.15, 0.95, 0.12);
    cap.closeSubpath();
    painter.setPen(QPen(QColor(0xe9d4ff), 0.09));
    painter.setBrush(QColor(0x8334d6));
    painter.drawPath(cap);
    painter.setPen(roundPen(QColor(0xd8ff7a), 0.24));
    painter.drawPoints(QPolygonF({{-0.48, -0.16}, {0.02, -0.5}, {0.46, -0.18}}));
}

} // namespace

void paintItem(QPainter& painter, const QRectF& cell, snake::Item item) {
    const UnitSquare square(painter, cell);
    switch (item) {
    case snake::Item::Fruit: return paintApple(painter);
    case snake::Item::Golden:
        return paintBadge(painter, QColor(0xf0a800), {starPolygon(5, 0.66, 0.3)});
    case snake::Item::Shrink:
        return paintBadge(painter, QColor(0xb04df0),
                          {QPolygonF({{-.6, -.13}, {.6, -.13}, {.6, .13}, {-.6, .13}})});
    case snake::Item::SlowDown:
        return paintBadge(painter, QColor(0x2b8cff),
                          {QPolygonF({{-.4, -.52}, {.4, -.52}, {-.4, .52}, {.4, .52}})});
    case snake::Item::Morsel: painter.scale(0.68, 0.68); return paintApple(painter);
    case snake::Item::Key: return paintKey(painter);
    case snake::Item::LockedFruit: return paintLockedApple(painter);
    case snake::Item::Toadstool: return paintToadstool(painter);
    }
}

void paintWings(QPainter& painter, const QRectF& cell, qreal beat) {
    const UnitSquare square(painter, cell);
    const qreal lift = -0.15 - 0.75 * beat;
    QPainterPath wing({0.4, -0.2});
    wing.quadTo(0.9, lift - 0.35, 1.55, lift);
    wing.quadTo(1.3, lift + 0.75, 0.5, 0.3);
    painter.setPen(QPen(QColor(0x7f8db3), 0.08));
    painter.setBrush(Qt::white);
    painter.drawPath(wing);
    painter.scale(-1, 1);
    painter.drawPath(wing);
}

void paintWarpRing(QPainter& painter, const QRectF& cell, int pair) {
    const UnitSquare square(painter, cell);
    const int arcs = 3 + pair % 4;
    painter.setPen(roundPen(QColor::fromHsv((195 + 77 * (pair % 4)) % 360, 200, 235), 0.2));
    for (int arc = 0; arc < arcs; ++arc)
        painter.drawArc(QRectF(-1.12, -1.12, 2.24, 2.24), arc * 360 * 16 / arcs, 230 * 16 / arcs);
}

} // namespace serpentine

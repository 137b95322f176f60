#include "resources/art/snake/item_art.h"

#include "resources/art/shine.h"
#include "resources/art/snake/looks/fruit_art.h"
#include "resources/theme/drawing.h"
#include "resources/theme/surfaces.h"

namespace serpentine {
namespace {

constexpr QColor brass(0xff, 0xc9, 0x33);
constexpr QRectF wholeItem(-1, -1, 2, 2);

void paintEmblem(QPainter& painter, const Tone& tone, const QPolygonF& emblem) {
    painter.setBrush(Qt::white);
    for (const QPen& pen : {roundPen(tone.shade, 0.22), roundPen(Qt::white, 0.08)}) {
        painter.setPen(pen);
        painter.drawPolygon(emblem);
    }
}

void paintOrb(QPainter& painter, const Tone& tone, const QPolygonF& emblem) {
    painter.setPen(QPen(outlineOf(tone), 0.1));
    painter.setBrush(glaze(tone, {-0.86, -0.86, 1.72, 1.72}));
    painter.drawEllipse(QPointF(), 0.86, 0.86);
    painter.setPen(QPen(withAlpha(tone.light, 0.8), 0.06));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), 0.78, 0.78);
    paintEmblem(painter, tone, emblem);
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

void paintLockedFruit(QPainter& painter, Fruit fruit) {
    painter.setOpacity(painter.opacity() * 0.55);
    paintFruit(painter, wholeItem, fruit);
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
    painter.setBrush(glaze(tones::purple, {-1, -1.3, 2, 1.5}));
    painter.drawPath(cap);
    painter.setPen(roundPen(QColor(0xd8ff7a), 0.24));
    painter.drawPoints(QPolygonF({{-0.48, -0.16}, {0.02, -0.5}, {0.46, -0.18}}));
}

} // namespace

void paintItem(QPainter& painter, const QRectF& cell, snake::Item item, Fruit fruit) {
    const UnitSquare square(painter, cell);
    switch (item) {
    case snake::Item::Fruit: return paintFruit(painter, wholeItem, fruit);
    case snake::Item::Golden:
        paintGoldenApple(painter, wholeItem);
        return paintEmblem(painter, tones::yellow, starPolygon(5, 0.44, 0.2).translated(0.04, 0.2));
    case snake::Item::Shrink:
        return paintOrb(painter, tones::purple, QRectF(-0.46, -0.08, 0.92, 0.16));
    case snake::Item::SlowDown:
        return paintOrb(painter, tones::blue,
                        QPolygonF({{-.3, -.42}, {.3, -.42}, {-.3, .42}, {.3, .42}}));
    case snake::Item::Morsel: return paintFruit(painter, squareIn(wholeItem, 0.62), fruit);
    case snake::Item::Key: return paintKey(painter);
    case snake::Item::LockedFruit: return paintLockedFruit(painter, fruit);
    case snake::Item::Toadstool: return paintToadstool(painter);
    }
}

void paintItemGlow(QPainter& painter, const QRectF& area, snake::Item item, Fruit fruit,
                   const Theme& theme) {
    const auto glow = [&](const QColor& colour, qreal scale) {
        paintGlow(painter, area.center(), scale * area.width() / 2, colour, theme);
    };
    switch (item) {
    case snake::Item::Fruit: return glow(glowOf(fruit), 1);
    case snake::Item::Morsel: return glow(glowOf(fruit), 0.6);
    case snake::Item::Golden:
    case snake::Item::Key: return glow(tones::yellow.body, 1);
    case snake::Item::Shrink: return glow(tones::purple.body, 1);
    case snake::Item::SlowDown: return glow(tones::blue.body, 1);
    case snake::Item::LockedFruit:
    case snake::Item::Toadstool: return;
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

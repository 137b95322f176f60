#include "resources/art/snake/snake_body.h"

#include "core/snake/rules/arena.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

// In cells.
constexpr qreal bodyRadius = 0.36;
constexpr qreal bodyOutline = 0.05;
/// In a smaller cell, in pixels, a body has no shadow and no gloss.
constexpr qreal leastForGloss = 18;

/// One of the stripes of colour that make a body look round.
struct Band {
    QColor colour;
    qreal width = 1; ///< Against that of the body.
    qreal lift = 0;  ///< Towards the light, against the body's radius.
    qreal margin = 0;
};

/// A band is only ever moved sideways, so it ends exactly on the cell's edge, and meets the next.
QPolygonF shapeOf(const Band& band, std::span<const Rib> ribs, bool isTip) {
    constexpr QPointF light(-0.55, -0.85);
    const auto sideOf = [&](const Rib& rib, qreal turns) {
        const QPointF across(-rib.forward.y(), rib.forward.x());
        const qreal radius = bodyRadius * rib.girth;
        const QPointF way = polar(radius * band.width + band.margin, turns);
        return rib.centre +
               across * (way.x() + band.lift * radius * QPointF::dotProduct(across, light)) -
               rib.forward * way.y();
    };
    QPolygonF shape;
    for (const Rib& rib : ribs)
        shape << sideOf(rib, 0.25);
    for (int corner = 1; isTip && corner < 6; ++corner)
        shape << sideOf(ribs.back(), 0.25 + corner / 12.0);
    for (const Rib& rib : ribs)
        shape.prepend(sideOf(rib, 0.75));
    return shape;
}

} // namespace

Rib Bend::at(qreal along) const {
    const QPointF in = unitVector(entered);
    const QPointF out = unitVector(left);
    if (left == entered || left == opposite(entered))
        return along > 0 ? Rib{out * along, out} : Rib{in * along, in};
    const qreal angle = M_PI_2 * (along + 0.5);
    return {(out - in + in * qSin(angle) - out * qCos(angle)) / 2,
            in * qCos(angle) + out * qSin(angle)};
}

void paintBody(QPainter& painter, const QRectF& cell, std::span<const Rib> ribs, bool isTip,
               SnakeLook look, const Theme& theme) {
    const UnitSquare square(painter, cell);
    painter.scale(2, 2);
    const auto fill = [&](const Band& band) {
        painter.setBrush(band.colour);
        painter.drawPolygon(shapeOf(band, ribs, isTip), Qt::WindingFill);
    };
    const Tone skin = skinOf(look);
    const bool glossy = cell.width() >= leastForGloss && !theme.isHighContrast();
    if (glossy)
        fill({withAlpha(Qt::black, 0.28), 1, -0.28, bodyOutline});
    fill({edgeOf(look, theme), 1, 0, bodyOutline});
    if (!glossy)
        return fill({skin.body});
    fill({blended(skin.body, skin.shade, 0.45)});
    fill({skin.body, 0.75, 0.22});
    fill({blended(skin.body, skin.light, 0.6), 0.11, 0.74});
}

void paintPattern(QPainter& painter, const QRectF& cell, SnakeLook look) {
    const UnitSquare square(painter, cell);
    const Tone skin = skinOf(look);
    const QColor dark = blended(skin.shade, ink, 0.2);
    const QColor pale = look.alive ? QColor(0xfff8c0) : skin.light;
    const auto draw = [&painter](const QPolygonF& shape, const QColor& colour) {
        painter.setPen(roundPen(colour, 0.12));
        painter.setBrush(colour);
        painter.drawPolygon(shape);
    };
    switch (look.player % snake::mostSnakes) {
    case 0: painter.setBrush(pale); return painter.drawEllipse(QPointF(), 0.27, 0.27);
    case 1: return draw(starPolygon(2, 0.4, 0.4), dark);
    case 2:
        painter.setPen(QPen(dark, 0.15));
        painter.setBrush(Qt::NoBrush);
        return painter.drawEllipse(QPointF(), 0.3, 0.3);
    case 3: painter.rotate(45); return draw(starPolygon(4, 0.46, 0.1), dark);
    case 4: return draw(starPolygon(3, 0.36, 0.18), pale);
    default: return draw(QRectF(-0.34, -0.34, 0.68, 0.68), dark);
    }
}

} // namespace serpentine

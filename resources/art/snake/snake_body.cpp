#include "resources/art/snake/snake_body.h"

#include "resources/art/board_geometry.h"
#include "resources/art/snake/looks/skin_design.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

// In cells.
constexpr qreal bodyRadius = 0.39;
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

/// The part of a pattern that lies between the ribs, bent and stretched as they are.
QPolygonF wrappedOn(std::span<const Rib> ribs, const QPolygonF& pattern) {
    const auto gaps = static_cast<qreal>(ribs.size() - 1);
    const qreal spacing = (ribs.back().along - ribs.front().along) / gaps;
    QPolygonF shape;
    shape.reserve(pattern.size());
    for (const QPointF point : pattern) {
        // What lies beyond an end or a side is pressed flat against it, and so covers nothing.
        const qreal place = std::clamp(
            (point.x() / patches::motifLength - ribs.front().along) / spacing, 0.0, gaps);
        const qreal aside = bodyRadius * std::clamp(point.y() / patches::motifReach, -1.0, 1.0);
        const auto on = [aside](const Rib& rib) {
            return rib.centre + QPointF(-rib.forward.y(), rib.forward.x()) * aside * rib.girth;
        };
        const auto before = static_cast<std::size_t>(std::min(place, gaps - 1));
        shape << QLineF(on(ribs[before]), on(ribs[before + 1]))
                     .pointAt(place - static_cast<qreal>(before));
    }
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
        fill({withAlpha(Qt::black, 0.35), 1, -0.17, bodyOutline});
    fill({edgeOf(look, theme), 1, 0, bodyOutline});
    if (glossy)
        fill({blended(skin.body, skin.shade, 0.45)});
    fill(glossy ? Band{skin.body, 0.75, 0.22} : Band{skin.body});
    for (const auto& [shape, colour] : look.design().pattern) {
        painter.setBrush(look.tinted(colour));
        painter.drawPolygon(wrappedOn(ribs, shape));
    }
    if (glossy)
        fill({withAlpha(skin.light, 0.6), 0.1, 0.76});
}

} // namespace serpentine

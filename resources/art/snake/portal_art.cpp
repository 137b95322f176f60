#include "resources/art/snake/portal_art.h"

#include "resources/art/shine.h"
#include "resources/theme/drawing.h"
#include "resources/theme/lettering.h"

namespace serpentine {

QColor portalColour(const snake::Portal& portal) {
    // The hue depends on the exit, so both ends of a pair and all cells of a wide portal match.
    const Cell place = portal.exit.value_or(Cell{});
    // None is red, which is the glow of fruit. The factors keep the pairs of each shipped arena
    // apart.
    const int hue = portal.exit ? 40 + (150 + place.x * 6 + place.y * 130) % 270 : 285;
    return QColor::fromHsv(hue, 160, 255);
}

void paintPortal(QPainter& painter, const QRectF& cell, const snake::Portal& portal,
                 const Theme& theme) {
    using enum snake::Portal::Type;
    const UnitSquare square(painter, cell);
    const QColor colour = portalColour(portal);
    const QColor bright = blended(colour, Qt::white, 0.7);
    paintGlow(painter, {}, 2.1, colour, theme);
    QRadialGradient depth({0, 0}, 0.9);
    depth.setStops({{0.45, ink}, {1, blended(colour, ink, 0.2)}});
    painter.setPen(QPen(colour, 0.14));
    painter.setBrush(depth);
    painter.drawEllipse(QPointF(), 0.88, 0.88);
    // Three sparks whirl round the rim, each thinning to a tail.
    constexpr int sparks = 3;
    for (int spark = 0; spark < sparks; ++spark) {
        QPainterPath whirl(polar(0.97, 0));
        whirl.quadTo(polar(1.3, 0.125), polar(0.7, 0.28));
        whirl.quadTo(polar(1.02, 0.125), polar(0.76, 0));
        whirl.quadTo(polar(0.88, -0.035), polar(0.97, 0));
        painter.fillPath(whirl, bright);
        painter.rotate(360.0 / sparks);
    }
    painter.setPen(roundPen(Qt::white, 0.14));
    painter.setBrush(Qt::NoBrush);
    if (portal.type == Random)
        painter.fillPath(centredText(QStringLiteral("?"), heavyFont(1), 0.9), Qt::white);
    else if (portal.type == TwoWay)
        painter.drawEllipse(QPointF(), 0.3, 0.3);
    else
        painter.drawPolygon(QPolygonF({{-0.3, -0.18}, {0.3, -0.18}, {0, 0.34}}));
}

void paintLanding(QPainter& painter, const QRectF& cell, const snake::Portal& portal,
                  const Theme& theme) {
    constexpr int dots = 10;
    const UnitSquare square(painter, cell);
    const QColor colour = portalColour(portal);
    paintGlow(painter, {}, 1.4, withAlpha(colour, 0.55), theme);
    painter.setBrush(blended(colour, Qt::white, 0.5));
    for (int dot = 0; dot < dots; ++dot)
        painter.drawEllipse(polar(0.72, 1.0 * dot / dots), 0.11, 0.11);
}

} // namespace serpentine

#pragma once

#include <QPainterPath>

#include <string_view>

namespace serpentine {

/// A path in SVG's notation, with whole numbers and only the commands M, L, Q, C and Z.
QPainterPath traced(std::string_view steps);
/// A closed shape from its right half, which begins and ends where x is 0.
QPainterPath symmetric(std::string_view rightHalf);

QPainterPath oval(QPointF centre, qreal across, qreal down, qreal degrees = 0);
QPainterPath circle(QPointF centre, qreal radius);
QPainterPath roundedBox(const QRectF& area, qreal radius);
/// The polygon, with each corner cut off by a curve that begins `rounding` before it.
QPainterPath softened(const QPolygonF& corners, qreal rounding);
/// A ring of round lobes around the origin, like a flower. They meet at `inner`.
QPainterPath scalloped(int lobes, qreal outer, qreal inner);

} // namespace serpentine

#pragma once

#include <QPolygonF>

#include <array>

namespace serpentine {

/// The size of one chapter's land on a map. All the map's art is in these units.
inline constexpr QSizeF regionSize(1400, 800);
inline constexpr qreal mapHorizon = 236;
/// The height at which the road crosses each border.
inline constexpr qreal bridgeLevel = 520;

/// The plan of one chapter's land: a road from its left border to its right one, and the
/// clearings that the road winds around.
class Trail {
public:
    /// Neighbouring `number`s give different plans.
    Trail(int number, int stops);

    int stops() const { return stops_; }
    /// Its points are evenly spaced.
    const QPolygonF& road() const { return road_; }
    /// The stops are at the whole numbers from 0. The borders are at -0.5 and `stops() - 0.5`.
    QPointF pointAt(qreal place) const;
    qreal distanceToRoad(QPointF point) const;

    /// Where the landmarks stand, the greater first.
    const std::array<QPointF, 2>& clearings() const { return clearings_; }
    const QRectF& pond() const { return pond_; }

private:
    int stops_;
    QPolygonF road_;
    std::array<QPointF, 2> clearings_;
    QRectF pond_;
};

/// How far the river on a border lies to the right of it, and half its width, at this height.
qreal riverBendAt(qreal y);
qreal riverReachAt(qreal y);

} // namespace serpentine

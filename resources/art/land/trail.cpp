#include "resources/art/land/trail.h"

#include <QLineF>
#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <limits>

namespace serpentine {

namespace {

constexpr qreal trailStride = 12;
/// The length of road between a border and the nearest stop.
constexpr qreal approach = 235;

struct TrailPlan {
    QPolygonF bends;
    std::array<QPointF, 2> clearings;
    QRectF pond;
};

TrailPlan planOfTrail(int number) {
    if (number % 2 == 0)
        return {QPolygonF({{250, 580},
                           {390, 642},
                           {530, 590},
                           {510, 460},
                           {560, 350},
                           {700, 318},
                           {830, 370},
                           {836, 500},
                           {890, 616},
                           {1040, 640},
                           {1160, 560}}),
                {{{1030, 500}, {340, 470}}},
                {598, 590, 190, 104}};
    return {QPolygonF({{225, 430},
                       {340, 338},
                       {490, 350},
                       {530, 460},
                       {510, 570},
                       {610, 648},
                       {780, 644},
                       {880, 560},
                       {872, 430},
                       {950, 334},
                       {1090, 340},
                       {1175, 440}}),
            {{{700, 530}, {1060, 610}}},
            {190, 590, 250, 120}};
}

/// A Catmull-Rom curve through all the points but the first and the last.
QPolygonF curveThrough(const QPolygonF& points) {
    constexpr int steps = 16;
    QPolygonF curve;
    for (qsizetype leg = 0; leg + 3 < points.size(); ++leg) {
        const QPointF a = points[leg];
        const QPointF b = points[leg + 1];
        const QPointF c = points[leg + 2];
        const QPointF d = points[leg + 3];
        for (int step = 0; step < steps; ++step) {
            const qreal t = static_cast<qreal>(step) / steps;
            curve << b + t / 2 *
                             (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
        }
    }
    return curve << points[points.size() - 2];
}

QPolygonF evenlySpaced(const QPolygonF& curve) {
    QPolygonF even{curve.first()};
    for (const QPointF point : curve)
        for (QLineF ahead(even.last(), point); ahead.length() >= trailStride;
             ahead.setP1(even.last()))
            even << ahead.pointAt(trailStride / ahead.length());
    return even << curve.last();
}

} // namespace

Trail::Trail(int number, int stops) : stops_(stops) {
    const qreal width = regionSize.width();
    const TrailPlan plan = planOfTrail(number);
    const QPolygonF entry({{-120, bridgeLevel}, {0, bridgeLevel}, {120, bridgeLevel}});
    const QTransform flip = number % 4 < 2 ? QTransform() : QTransform(-1, 0, 0, 1, width, 0);
    road_ = evenlySpaced(curveThrough(entry + plan.bends + entry.translated(width, 0))) * flip;
    if (!flip.isIdentity())
        std::ranges::reverse(road_);
    clearings_ = {plan.clearings[0] * flip, plan.clearings[1] * flip};
    pond_ = flip.mapRect(plan.pond);
}

QPointF Trail::pointAt(qreal place) const {
    const qreal end = road_.size() - 1.0;
    const qreal margin = approach / trailStride;
    const qreal amongStops = std::clamp(place, 0.0, stops_ - 1.0);
    const qreal at = std::lerp(margin, end - margin, amongStops / (stops_ - 1)) +
                     2 * margin * (place - amongStops);
    const qsizetype before = std::clamp<qsizetype>(qFloor(at), 0, road_.size() - 2);
    return QLineF(road_[before], road_[before + 1]).pointAt(at - before);
}

qreal Trail::distanceToRoad(QPointF point) const {
    qreal least = std::numeric_limits<qreal>::max();
    for (qsizetype index = 0; index < road_.size(); index += 2) {
        const QPointF gap = road_[index] - point;
        least = std::min(least, QPointF::dotProduct(gap, gap));
    }
    return qSqrt(least);
}

qreal riverBendAt(qreal y) {
    return 26 * qSin((y - bridgeLevel) / 80);
}

qreal riverReachAt(qreal y) {
    return 20 + (y - mapHorizon) / 12;
}

} // namespace serpentine

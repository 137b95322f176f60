#include "resources/art/land/props.h"
#include "resources/art/land/region.h"
#include "resources/art/land/sky.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

constexpr qreal riverSource = mapHorizon + 30;

/// A line down the river on the border at `x`. `across` runs from -1, its left bank, to 1.
QPolygonF riverLine(qreal x, qreal across, qreal top = riverSource) {
    QPolygonF line;
    for (int step = 0; top + 14 * (step - 1) < regionSize.height(); ++step) {
        const qreal y = top + 14 * step;
        line << QPointF(x + riverBendAt(y) + across * riverReachAt(y), y);
    }
    return line;
}

QPolygonF between(const QPolygonF& one, QPolygonF other) {
    std::ranges::reverse(other);
    return one + other;
}

/// An ellipse with a wavering edge.
QPolygonF puddle(const QRectF& area) {
    QPolygonF edge;
    for (int step = 0; step < 48; ++step) {
        const qreal angle = 2 * M_PI * step / 48;
        const QPointF at = polar(
            0.5 + 0.035 * qSin(3 * angle + area.left()) + 0.02 * qSin(5 * angle), step / 48.0);
        edge << area.center() + QPointF(at.x() * area.width(), at.y() * area.height());
    }
    return edge;
}

void fill(QPainter& painter, const QPolygonF& shape, const QBrush& brush, qreal grown = 0) {
    painter.setPen(grown > 0 ? QPen(brush, 2 * grown, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                             : QPen(Qt::NoPen));
    painter.setBrush(brush);
    painter.drawPolygon(shape);
}

QBrush turfOf(const Climate& climate) {
    return downwards(mapHorizon, regionSize.height(),
                     {{0, blended(climate.lit(climate.ground, 0.3), climate.mist, 0.4)},
                      {0.22, climate.lit(climate.ground, 0.14)},
                      {0.66, climate.lit(climate.ground)},
                      {1, climate.lit(climate.ground, -0.3)}});
}

QBrush waterOf(const Climate& climate) {
    return downwards(mapHorizon, regionSize.height(),
                     {{0, blended(climate.water, climate.mist, 0.7)},
                      {0.25, climate.water.lighter(108)},
                      {1, climate.water.darker(120)}});
}

void paintRipple(const RegionCanvas& canvas, QPointF at, qreal length) {
    canvas.painter.setPen(roundPen(
        blended(canvas.climate.water, blended(canvas.climate.horizon, Qt::white, 0.6), 0.6), 3));
    canvas.painter.drawLine(at - QPointF(length / 2, 0), at + QPointF(length / 2, 0));
}

void paintHills(const RegionCanvas& canvas) {
    const Climate& climate = canvas.climate;
    QPolygonF ground(
        {QPointF(regionSize.width() + 60, regionSize.height()), QPointF(-60, regionSize.height())});
    for (int x = -60; x <= regionSize.width() + 60; x += 20)
        ground << QPointF(x, mapHorizon + 9 * qSin(x / 120.0) + 5 * qSin(x / 53.0));
    fill(canvas.painter, ground, turfOf(climate));
    Random random = canvas.randomFor(1);
    for (int patch = 0; patch < 26; ++patch) {
        const qreal y = 270 + 20 * patch;
        const qreal width = (0.5 + randomShare(random)) * (90 + y / 3);
        const QRectF area(randomShare(random) * regionSize.width() - width / 2, y, width,
                          width / 3.4);
        if (area.intersects(canvas.area.adjusted(-40, 0, 40, 0)))
            fill(canvas.painter, puddle(area),
                 withAlpha(climate.lit(climate.ground, patch % 2 == 0 ? 0.7 : -0.4), 0.22));
    }
}

void paintIslands(const RegionCanvas& canvas) {
    QPainter& painter = canvas.painter;
    const Climate& climate = canvas.climate;
    const Trail& trail = canvas.region.trail;
    painter.fillRect(QRectF(-60, mapHorizon, regionSize.width() + 120, regionSize.height()),
                     waterOf(climate));
    Random random = canvas.randomFor(1);
    for (int ripple = 0; ripple < 90; ++ripple)
        paintRipple(canvas,
                    {randomShare(random) * regionSize.width(), mapHorizon + 8 + 6.2 * ripple},
                    12 + ripple % 5 * 7);

    QList<QPolygonF> isles;
    for (qsizetype index = 0; index < trail.road().size(); index += 7)
        isles << puddle({trail.road()[index] - QPointF(98, 62), QSizeF(196, 130)});
    for (const QPointF clearing : trail.clearings())
        isles << puddle({clearing - QPointF(125, 56), QSizeF(250, 112)});
    for (const qreal border : {0.0, regionSize.width()})
        for (int y = 256; y < regionSize.height(); y += 76)
            isles << puddle({border + riverBendAt(y) - 110 - y / 9.0, 1.0 * y, 220 + y / 4.5, 124});
    isles.removeIf([&](const QPolygonF& isle) {
        return !isle.boundingRect().intersects(canvas.area.adjusted(-30, 0, 30, 0));
    });
    // Shallows, foam, a low cliff and the top.
    for (const auto& [brush, drop, grown] :
         {std::tuple(QBrush(blended(climate.water, 0xa0fff0, climate.isDusk ? 0.16 : 0.4)), 14, 20),
          {blended(climate.water, Qt::white, climate.isDusk ? 0.5 : 0.85), 12, 4},
          {climate.lit(blended(climate.ground, props::timber, 0.55), -0.1), 11, 0},
          {turfOf(climate), 0, 0}})
        for (const QPolygonF& isle : std::as_const(isles))
            fill(painter, isle.translated(0, drop), brush, grown);
}

void paintPool(const RegionCanvas& canvas, const QPolygonF& edge) {
    const Climate& climate = canvas.climate;
    fill(canvas.painter, edge, climate.lit(blended(climate.ground, climate.road, 0.7), 0.1), 11);
    fill(canvas.painter, edge.translated(0, -3),
         climate.lit(blended(climate.rock, props::timber, 0.5), -0.3), 3);
    fill(canvas.painter, edge.translated(0, 2), waterOf(climate));
}

void paintWaterfall(const RegionCanvas& canvas) {
    QPainter& painter = canvas.painter;
    const Climate& climate = canvas.climate;
    const qreal x = riverBendAt(riverSource);
    const QColor foam = blended(climate.water, Qt::white, climate.isDusk ? 0.55 : 0.8);
    Easel::paint(painter, props::mesa, {{x - 16, riverSource + 4}, 170, 0.14}, climate);
    for (const auto& [across, drop, height] : {std::tuple(-168, 6, 40),
                                               {140, 6, 46},
                                               {-118, 14, 66},
                                               {92, 14, 58},
                                               {-58, 20, 48},
                                               {48, 22, 38}})
        Easel::paint(painter, props::boulder,
                     {{x + across, riverSource + drop}, 1.0 * height, 0.06, 1.6}, climate);
    const qreal top = riverSource - 136;
    fill(
        painter,
        QPolygonF(
            {{x - 11, top}, {x + 11, top}, {x + 20, riverSource + 14}, {x - 20, riverSource + 14}}),
        downwards(top, riverSource, {{0, climate.water}, {1, foam}}), 3);
    painter.setPen(roundPen(foam, 3));
    for (const auto& [across, from] : {std::pair(-7, 8), {5, 24}, {-2, 56}, {10, 74}, {-12, 80}})
        painter.drawLine(QPointF(x + across, top + from),
                         QPointF(x + 1.2 * across, top + from + 34));
    painter.setPen(Qt::NoPen);
    painter.setBrush(foam);
    for (const qreal across : {-24.0, -11.0, 3.0, 15.0, 26.0})
        painter.drawEllipse(QPointF(x + across, riverSource + 18 - qAbs(across) / 6),
                            13 - qAbs(across) / 7, 10);
}

} // namespace

void paintRegionSky(const RegionCanvas& canvas) {
    // It fades in over its neighbour's, in narrow strips.
    constexpr int fade = 180;
    constexpr int strip = 6;
    QPainter& painter = canvas.painter;
    const QBrush sky = downwards(-50, mapHorizon, skyStops(canvas.climate));
    const qreal height = mapHorizon + 20;
    const qreal solid = canvas.region.isFirst ? 0 : fade;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int x = -fade; x < solid; x += strip) {
        painter.setOpacity((x + fade) / (2.0 * fade));
        painter.fillRect(QRectF(x, 0, strip, height), sky);
    }
    painter.setOpacity(1);
    painter.fillRect(QRectF(solid, 0, regionSize.width() + fade - solid, height), sky);
    paintHaze(painter, {260, mapHorizon - 250, 880, 460},
              withAlpha(blended(canvas.climate.horizon, 0xfff8d8, 0.6), 0.9));
}

void paintRegionRange(const RegionCanvas& canvas) {
    const Region& region = canvas.region;
    paintOverhead(canvas.painter, {0, 0, regionSize.width(), mapHorizon}, region.habitat(),
                  canvas.climate, canvas.randomFor(2));
    Random random = canvas.randomFor(3);
    const Prop range = region.habitat().range;
    const bool isWide = range == props::mountain || range == props::crag || range == props::mesa;
    const int spacing = (isWide ? 170 : 56) * (region.isFlooded() ? 2 : 1);
    for (const auto& [haze, height] : {std::pair(0.68, 150.0), {0.4, 104.0}})
        for (int x = 60; x < regionSize.width(); x += spacing) {
            const qreal across = x + 0.7 * spacing * (randomShare(random) - 0.5);
            const qreal scale = (0.6 + 0.5 * randomShare(random)) * (region.isFlooded() ? 0.66 : 1);
            Easel::paint(canvas.painter, range, {{across, mapHorizon + 14}, scale * height, haze},
                         canvas.climate);
        }
}

void paintRegionGround(const RegionCanvas& canvas) {
    // The grounds of two regions meet under the river.
    QPainterPath land;
    land.addPolygon(between(riverLine(canvas.region.isFirst ? -50 : 0, 0, 0),
                            riverLine(regionSize.width() + 30, 0, 0)));
    canvas.painter.setClipPath(land, Qt::IntersectClip);
    canvas.region.isFlooded() ? paintIslands(canvas) : paintHills(canvas);
}

void paintRegionWater(const RegionCanvas& canvas) {
    if (const QRectF& pond = canvas.region.trail.pond(); !canvas.region.isFlooded()) {
        paintPool(canvas, puddle(pond));
        for (const QPointF at : {QPointF(-0.2, -0.18), {0.16, 0.24}, {0.24, -0.06}})
            paintRipple(canvas,
                        pond.center() + QPointF(at.x() * pond.width(), at.y() * pond.height()), 30);
    }
    if (canvas.region.isFirst || canvas.area.left() > 300)
        return;
    paintPool(canvas, between(riverLine(0, -1), riverLine(0, 1)));
    for (int y = 316; y < regionSize.height(); y += 31)
        paintRipple(canvas, {riverBendAt(y) + 0.5 * riverReachAt(y) * qSin(y), 1.0 * y},
                    riverReachAt(y) / 2);
    paintWaterfall(canvas);
}

void paintRegionRoad(const RegionCanvas& canvas) {
    QPainter& painter = canvas.painter;
    const Climate& climate = canvas.climate;
    const QPolygonF& road = canvas.region.trail.road();
    // The road stays bright at dusk, so that it still leads the eye.
    const QColor paving = blended(climate.lit(climate.road), climate.road, 0.45);
    const QColor kerb = blended(paving.darker(150), climate.lit(props::timber), 0.35);
    const auto isNear = [&](QPointF at) {
        return canvas.area.adjusted(-60, 0, 60, 0).contains(at);
    };
    const auto first = std::ranges::find_if(road, isNear);
    if (first == road.end())
        return;
    const QPolygonF inView(
        QList<QPointF>(first, std::find_if(road.rbegin(), road.rend(), isNear).base()));
    const auto stroke = [&](const QColor& colour, qreal width, qreal drop) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(inView.translated(0, drop));
    };
    if (canvas.theme.isHighContrast()) {
        stroke(canvas.theme.line, 40, 0);
        return stroke(canvas.theme.window, 34, 0);
    }
    stroke(withAlpha(ink, 0.14), 70, 8);
    stroke(kerb, 58, 3);
    stroke(paving.darker(108), 50, 0);
    stroke(paving, 38, 1);
    Random random = canvas.randomFor(4);
    painter.setPen(Qt::NoPen);
    for (qsizetype index = 0; index < road.size(); ++index) {
        const QPointF at = road[index] + polar(15, index * 0.38);
        const qreal size = 3 + 4.5 * randomShare(random);
        painter.setBrush(index % 3 == 0 ? blended(paving, Qt::white, 0.45)
                                        : blended(paving, kerb, 0.26));
        painter.drawEllipse(at, size, 0.62 * size);
    }
}

} // namespace serpentine

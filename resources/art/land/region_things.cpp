#include "resources/art/land/props.h"
#include "resources/art/land/region.h"
#include "resources/art/land/sky.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

constexpr qreal thingOutline = 1.8;

struct Thing {
    Prop prop = nullptr;
    QPointF foot;
    qreal height = 0;
    qreal shadow = 0.36; ///< Half its width, as a share of the height.
};

void bridge(Easel& easel) {
    constexpr QRgb stone = 0xd8ccd8;
    const QColor roofs = easel.climate().roofs;
    easel.shape(stone, {{-84, 26}, {-40, 36}, {40, 36}, {84, 26}, {84, -28}, {-84, -28}}, 0.35);
    for (int joint = -3; joint <= 3; ++joint)
        easel.line(stone, 1.5, {{22.0 * joint, 26}, {23.0 * joint, -22}}, -0.15);
    easel.shape(
        stone, {{-84, 24}, {-84, 38}, {-40, 48}, {40, 48}, {84, 38}, {84, 24}, {40, 32}, {-40, 32}},
        -0.2);
    QList<QPointF> wall{{-88, -62}, {-88, -26}, {-40, -16}, {40, -16}, {88, -26}, {88, -62}};
    for (int step = 0; step <= 12; ++step) {
        const QPointF at = polar(1, 0.25 - step / 24.0);
        wall << QPointF(44 * at.x(), -62 - 28 * at.y());
    }
    easel.shape(stone, wall, -0.2);
    easel.line(stone, 8, {{-87, -25}, {-40, -15}, {40, -15}, {87, -25}}, 0.5);
    QList<QPointF> cord;
    for (int knot = -4; knot <= 4; ++knot)
        cord << QPointF(17 * knot, 82 + 1.3 * knot * knot);
    for (qsizetype knot = 1; knot < cord.size(); ++knot)
        easel.shape(
            knot % 2 == 0 ? roofs : QColor(0xffd84a),
            {cord[knot - 1], cord[knot], (cord[knot - 1] + cord[knot]) / 2 - QPointF(0, 18)}, 0.2);
    for (const qreal x : {-82.0, 82.0}) {
        easel.add(props::turret, {x, 32}, 1.25);
        easel.drum(stone, {x, -62}, 44, 11, 11);
        easel.ball(roofs, {x, -11}, 9);
    }
}

void signpost(Easel& easel) {
    easel.block(props::timber, {}, 10, 100);
    easel.shape(props::timber, {{-46, 40}, {-46, 94}, {38, 94}, {56, 67}, {38, 40}}, 0.35);
    easel.patch(props::timber, {{-41, 45}, {-41, 89}, {35, 89}, {49, 67}, {35, 45}}, -0.5);
}

bool isWithin(QPointF point, const QRectF& area, qreal margin) {
    return area.adjusted(-margin, -margin, margin, margin).contains(point);
}

QPointF signpostIn(const Trail& trail) {
    return {166, bridgeLevel + (trail.pointAt(0).y() > bridgeLevel ? -30 : 122)};
}

/// Whether a thing would leave the road, the stops, the water and the landmarks in plain sight.
bool hasRoom(const Region& region, const Thing& thing) {
    const Trail& trail = region.trail;
    const QPointF foot = thing.foot;
    const qreal reach = 0.36 * thing.height;
    const QPointF crown = foot - QPointF(0, 0.62 * thing.height);
    const qreal toBorder = std::min(qAbs(foot.x() - riverBendAt(foot.y())),
                                    qAbs(regionSize.width() + riverBendAt(foot.y()) - foot.x()));
    const bool isByBridge = toBorder < 130 + reach && foot.y() > 420 && crown.y() < 600;
    const bool isByFalls = toBorder < 215 && foot.y() < 300;
    if (isByBridge || isByFalls || toBorder < riverReachAt(foot.y()) + 16 + reach / 2 ||
        std::min(trail.distanceToRoad(foot), trail.distanceToRoad(crown) - reach) < 38)
        return false;
    const auto covers = [&](const QRectF& area) {
        return isWithin(foot, area, 12) || isWithin(crown, area, reach / 2);
    };
    for (int stop = 0; stop < trail.stops(); ++stop)
        if (covers({trail.pointAt(stop) - QPointF(40, 70), QSizeF(80, 110)}))
            return false;
    for (const QPointF clearing : trail.clearings())
        if (covers({clearing - QPointF(86, 90), QSizeF(172, 100)}))
            return false;
    return !covers({signpostIn(trail) - QPointF(40, 80), QSizeF(80, 80)}) &&
           (region.isFlooded() || !covers(trail.pond()));
}

/// What grows in one square of a grid, if anything: woods in clumps, and low things between them.
std::optional<Thing> growthAt(const Region& region, QPointF square, Random random) {
    const Habitat& habitat = region.habitat();
    const qreal across = randomShare(random);
    const QPointF foot = square + QPointF(44 * across, 34 * randomShare(random));
    const qreal size = (0.42 + (foot.y() - mapHorizon) / 760) * (0.8 + 0.4 * randomShare(random));
    const qreal chance = randomShare(random);
    Thing tall{random.pick(habitat.tall), foot, 116 * size};
    Thing low{random.pick(habitat.low), foot, 36 * size, 0.55};
    qreal woods = 0.1 +
                  0.5 * qSin(foot.x() / 105 + region.scenery.tint.hue()) * qSin(foot.y() / 85) +
                  (foot.y() > 770 || foot.y() < 280 ? 0.3 : 0);
    qreal undergrowth = 0.3;
    if (region.isFlooded()) {
        const qreal toRoad = region.trail.distanceToRoad(foot);
        const qreal toBorder = std::min(foot.x(), regionSize.width() - foot.x());
        const qreal toClearing = std::min(QLineF(foot, region.trail.clearings()[0]).length(),
                                          QLineF(foot, region.trail.clearings()[1]).length());
        if (toRoad > 135 && toBorder > 240 && toClearing > 165 &&
            chance < (habitat.afloat == props::boat ? 0.06 : 0.18))
            return Thing{habitat.afloat, foot, (habitat.afloat == props::boat ? 86 : 44) * size, 0};
        if (toRoad > 58 && (toBorder > 110 || foot.y() < 290))
            return std::nullopt;
        woods = 0.6;
        undergrowth = 1;
    } else if (habitat.landscape == Landscape::Forest) {
        woods += 0.35;
    }
    if (chance < woods && hasRoom(region, tall))
        return tall;
    return chance > 1 - undergrowth && hasRoom(region, low) ? std::optional(low) : std::nullopt;
}

QList<Thing> thingsIn(const RegionCanvas& canvas) {
    const Region& region = canvas.region;
    const Trail& trail = region.trail;
    const Habitat& habitat = region.habitat();
    QList<Thing> things{{habitat.landmarks[0], trail.clearings()[0], 196, 0.36},
                        {habitat.landmarks[1], trail.clearings()[1], 112, 0.62},
                        {signpost, signpostIn(trail), 84, 0.25}};
    if (!region.isFirst)
        things << Thing{bridge, {0, bridgeLevel}, 100, 0};
    if (region.isLast)
        things << Thing{props::castle, {regionSize.width() - 104, bridgeLevel + 34}, 170, 0.55};
    if (!region.isFlooded() && habitat.afloat)
        things << Thing{habitat.afloat, trail.pond().center() + QPointF(-26, 16), 34, 0};
    for (int x = 0; x < regionSize.width() - 20; x += 50) {
        if (x < canvas.area.left() - 160 || x > canvas.area.right() + 110)
            continue;
        for (int y = 250; y < regionSize.height() + 50; y += 40)
            if (const auto thing = growthAt(region, QPointF(x, y), canvas.randomFor(1000 * x + y)))
                things << *thing;
    }
    std::ranges::stable_sort(things, {}, [](const Thing& thing) { return thing.foot.y(); });
    return things;
}

} // namespace

void paintRegionThings(const RegionCanvas& canvas) {
    QPainter& painter = canvas.painter;
    // At dusk, things catch more light than the ground, or they would sink into it.
    Climate upright = canvas.climate;
    upright.ambient = blended(upright.ambient, Qt::white, 0.45);
    painter.setPen(Qt::NoPen);
    for (const Thing& thing : thingsIn(canvas)) {
        const qreal shadow = thing.shadow * thing.height;
        painter.setBrush(withAlpha(ink, 0.17));
        painter.drawEllipse(thing.foot + QPointF(shadow / 4, 0), shadow, shadow / 3.4);
        const qreal haze = std::clamp((350 - thing.foot.y()) / 330, 0.0, 1.0) -
                           std::max(thing.foot.y() - 760, 0.0) / 700;
        Easel::paint(painter, thing.prop, {thing.foot, thing.height, haze, thingOutline}, upright);
        if (thing.prop == signpost) {
            painter.save();
            canvas.region.emblem(painter, {thing.foot + QPointF(-31, -73), QSizeF(62, 33)},
                                 canvas.theme.onDark());
            painter.restore();
        }
    }
    paintSparks(painter, {QPointF(0, mapHorizon), regionSize - QSizeF(40, mapHorizon)},
                canvas.climate.isDusk ? 44 : 14, canvas.climate, canvas.randomFor(5));
}

} // namespace serpentine

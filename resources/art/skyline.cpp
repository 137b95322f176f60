#include "resources/art/skyline.h"

#include "core/base/random.h"
#include "core/base/table.h"
#include "resources/theme/drawing.h"

#include <array>

namespace serpentine {
namespace {

using Shapes = QList<QPolygonF>;

// The shapes below stand on the origin, are about 1 high and reach a little into the ground.

QPolygonF box(qreal left, qreal width, qreal top, qreal bottom = 0.3) {
    return QRectF(left, top, width, bottom - top);
}

QPolygonF disc(QPointF centre, qreal radius) {
    return starPolygon(10, radius, radius).translated(centre);
}

QPolygonF spike(qreal halfWidth, qreal base, qreal tip) {
    return QPolygonF({{-halfWidth, base}, {0, tip}, {halfWidth, base}});
}

Shapes tree(bool other) {
    const qreal lean = other ? 1 : -1;
    return {box(-0.04, 0.08, -0.4), disc({0, -0.68}, 0.27), disc({0.2 * lean, -0.48}, 0.21),
            disc({-0.2 * lean, -0.53}, 0.18)};
}

Shapes fir(bool /*other*/) {
    return {box(-0.03, 0.06, -0.2), spike(0.27, -0.1, -0.6), spike(0.21, -0.35, -0.8),
            spike(0.14, -0.6, -1)};
}

Shapes mountain(bool other) {
    const qreal lean = other ? 1 : -1;
    return {QPolygonF({{-1.1 * lean, 0.3},
                       {-0.42 * lean, -0.55},
                       {-0.28 * lean, -0.47},
                       {0, -1},
                       {0.3 * lean, -0.58},
                       {0.42 * lean, -0.63},
                       {1.15 * lean, 0.3}})};
}

Shapes boat(bool other) {
    if (other)
        return {QPolygonF({{-0.5, -0.16}, {0.55, -0.2}, {0.3, 0.15}, {-0.35, 0.15}}),
                QPolygonF({{0, -1}, {0.45, -0.26}, {0, -0.24}}),
                QPolygonF({{-0.05, -0.85}, {-0.05, -0.22}, {-0.4, -0.22}})};
    return {spike(0.5, 0.2, -0.25),
            QPolygonF({{-0.14, 0}, {-0.08, -0.95}, {0.08, -0.95}, {0.14, 0}}),
            box(-0.14, 0.28, -1, -0.94), box(-0.03, 0.06, -1.14, -1), spike(0.13, -1.12, -1.28)};
}

Shapes tower(bool other) {
    Shapes shapes{box(-0.13, 0.26, -0.7), box(-0.6, 1.2, -0.25)};
    for (int merlon = 0; merlon < 8; ++merlon)
        shapes << box(-0.6 + 0.16 * merlon, 0.08, -0.32, -0.2);
    if (other)
        return shapes << spike(0.19, -0.68, -1.1)
                      << QPolygonF({{0, -1.05}, {0, -1.22}, {0.16, -1.16}, {0.015, -1.12}});
    for (const qreal left : {-0.18, -0.04, 0.1})
        shapes << box(left, 0.08, -0.86, -0.7);
    return shapes << box(-0.18, 0.36, -0.78, -0.66);
}

Shapes temple(bool other) {
    Shapes shapes{box(-0.55, 1.1, -0.07)};
    for (int column = 0; column < 4; ++column)
        shapes << box(-0.45 + 0.26 * column, 0.11,
                      other && column > 1 ? -0.9 + 0.22 * column : -0.7);
    if (other)
        return shapes << box(-0.5, 0.5, -0.8, -0.69);
    return shapes << box(-0.52, 1.04, -0.77, -0.69) << spike(0.56, -0.76, -1);
}

Shapes factory(bool other) {
    if (other)
        return {starPolygon(9, 0.5, 0.4).translated(0, -0.15), disc({0, -0.15}, 0.44)};
    return {QPolygonF({{-0.6, 0.3},
                       {-0.6, -0.45},
                       {-0.3, -0.28},
                       {-0.3, -0.45},
                       {0, -0.28},
                       {0, -0.45},
                       {0.3, -0.28},
                       {0.6, -0.28},
                       {0.6, 0.3}}),
            box(0.34, 0.1, -0.95), box(0.49, 0.08, -0.72), disc({0.44, -1.07}, 0.06),
            disc({0.56, -1.18}, 0.09)};
}

Shapes crystals(bool other) {
    const QPolygonF crystal({{-0.07, 0.3}, {-0.12, -0.78}, {0, -1}, {0.12, -0.78}, {0.07, 0.3}});
    if (other)
        return {spike(0.2, 0.3, -1.1), spike(0.14, 0.3, -0.5).translated(0.2, 0)};
    return {QTransform().rotate(4).map(crystal),
            QTransform().rotate(-30).scale(0.8, 0.65).map(crystal),
            QTransform().rotate(36).scale(0.8, 0.55).map(crystal)};
}

Shapes pyramid(bool other) {
    return {other ? spike(1.1, 0.3, -0.8)
                  : QPolygonF({{-0.1, 0.3}, {-0.06, -0.85}, {0, -1}, {0.06, -0.85}, {0.1, 0.3}})};
}

Shapes reeds(bool other) {
    Shapes shapes;
    for (const qreal lean : {-19.0, -6.0, 5.0, 21.0}) {
        const QTransform place = QTransform().rotate(lean).scale(1, 1 - qAbs(lean) / 60);
        shapes << place.map(spike(0.03, 0.3, -1.1));
        if ((lean > 0) == other)
            shapes << place.map(starPolygon(5, 1, 1) * QTransform(0.04, 0, 0, 0.13, 0, -0.82));
    }
    return shapes;
}

/// Sizes are shares of the picture's height, in the middle layer.
struct Land {
    Landscape landscape = Landscape::Hills;
    qreal swell = 0; ///< The amplitude of the ground's waves.
    qreal waves = 1; ///< Their frequency, in radians per picture height.
    Shapes (*thing)(bool other) = nullptr;
    qreal height = 0;
    qreal spacing = 1;
    bool hasRoof = false;
};

constexpr auto lands = std::to_array<Land>({
    {Landscape::Hills, 0.05, 4.5, tree, 0.11, 0.26},
    {Landscape::Peaks, 0.012, 6, mountain, 0.24, 0.3},
    {Landscape::Sea, 0.006, 46, boat, 0.13, 0.5},
    {Landscape::Castle, 0.012, 4, tower, 0.22, 0.3},
    {Landscape::Ruins, 0.012, 4, temple, 0.15, 0.4},
    {Landscape::Forest, 0.025, 5, fir, 0.22, 0.085},
    {Landscape::Works, 0.002, 3, factory, 0.19, 0.24},
    {Landscape::Cavern, 0.02, 13, crystals, 0.15, 0.15, true},
    {Landscape::Dunes, 0.035, 5.5, pyramid, 0.15, 0.55},
    {Landscape::Marsh, 0.005, 12, reeds, 0.16, 0.12},
});
static_assert(table::isInOrder(lands, &Land::landscape));

} // namespace

QList<QPolygonF> skyline(Landscape landscape, int layer, qreal width) {
    const Land& land = table::rowOf(lands, landscape);
    Random random = Random::stream(static_cast<std::uint64_t>(landscape), layer);
    const qreal phase = 6 * randomShare(random);
    const auto groundAt = [&](qreal x) {
        return 0.64 + 0.145 * layer -
               land.swell * (qSin(land.waves * x + phase) + 0.3 * qSin(2.3 * land.waves * x));
    };
    constexpr qreal stride = 0.01;
    QPolygonF ground({QPointF(width + stride, 1), QPointF(0, 1)});
    for (int step = 0; step * stride < width + stride; ++step)
        ground << QPointF(step * stride, groundAt(step * stride));

    Shapes shapes{ground};
    // Mountains are far away; all else grows as it comes nearer.
    const qreal nearness = landscape == Landscape::Peaks ? 1.3 - 0.4 * layer : 0.65 + 0.35 * layer;
    for (qreal x = land.spacing * randomShare(random) / 3; x < width + land.height;) {
        const qreal size = land.height * nearness * (0.7 + 0.5 * randomShare(random));
        for (const QPolygonF& part : land.thing(random.below(2) == 0))
            shapes << part * QTransform(size, 0, 0, size, x, groundAt(x));
        x += land.spacing * nearness * (0.6 + 0.9 * randomShare(random));
    }
    if (land.hasRoof)
        for (const QPolygonF& shape : Shapes(shapes))
            shapes << shape * QTransform(-1, 0, 0, -0.8, width, 0.76);
    return shapes;
}

} // namespace serpentine

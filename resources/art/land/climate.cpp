#include "resources/art/land/climate.h"

#include "core/base/table.h"

#include <QtMath>

namespace serpentine {

namespace {

struct SkyColours {
    QRgb zenith = 0;
    QRgb middle = 0;
    QRgb horizon = 0;
    QRgb water = 0;
};

struct LandColours {
    Landscape landscape = Landscape::Hills;
    SkyColours day;
    SkyColours dusk;
    QRgb ground = 0;
    QRgb leaves = 0;
    QRgb bloom = 0;
    QRgb rock = 0;
    QRgb road = 0;
    QRgb spark = 0;

    constexpr bool isGrassy() const {
        return qGreen(ground) > std::max(qRed(ground), qBlue(ground));
    }
};

// clang-format off
constexpr auto landColours = std::to_array<LandColours>({
    {Landscape::Hills,
     {0x1673ea, 0x58bdff, 0xe4f8ff, 0x27aef5}, {0x241878, 0x9a44c8, 0xff9868, 0x6a54d8},
     0x82cf34, 0x35a83a, 0xff8fc0, 0x8d8fd0, 0xffe2a0, 0xffe066},
    {Landscape::Peaks,
     {0x1450d0, 0x4aa8f8, 0xd8f4ff, 0x38c8f0}, {0x0a1450, 0x2058b8, 0x7af0d8, 0x2c90d8},
     0xdcefff, 0x1f9f80, 0x8fe4ff, 0x6f8fd8, 0x94dcff, 0xffffff},
    {Landscape::Sea,
     {0x0a80e8, 0x48ccff, 0xfff6d8, 0x0fb4e4}, {0x18206e, 0xb0489c, 0xffb060, 0x2c54b8},
     0xffd884, 0x30b050, 0xff7a6a, 0xa08ca8, 0xd9975a, 0xfff2c0},
    {Landscape::Castle,
     {0x3a62e8, 0x86b8ff, 0xffe8e0, 0x3c9cf0}, {0x1a1258, 0x6238b8, 0xff84a8, 0x5048c8},
     0x74c444, 0x38a040, 0xf08ad0, 0x9890c8, 0xeadcc8, 0xffd870},
    {Landscape::Ruins,
     {0x1c8cd8, 0x7cd4ec, 0xffeeb0, 0x20c4cc}, {0x2a1458, 0xa83c84, 0xffb050, 0x4860b8},
     0xf0c470, 0x48a444, 0xff7860, 0xd09068, 0xfff6e4, 0xffd060},
    {Landscape::Forest,
     {0x14a0c0, 0x70dcd0, 0xf4ffb8, 0x20b8c8}, {0x08204a, 0x146c88, 0xa0f0a0, 0x20a4dc},
     0x48ac3c, 0x1c8848, 0xff6a58, 0x5c9c98, 0xe8c488, 0xd8ff70},
    {Landscape::Works,
     {0x9a4ca8, 0xf88860, 0xffe090, 0xff8418}, {0x200c38, 0x8c1c4c, 0xff7830, 0xff6a10},
     0xac6c54, 0xb07838, 0xffa030, 0x74546c, 0xe0b890, 0xffa838},
    {Landscape::Cavern,
     {0x38208c, 0x7850dc, 0x90ecff, 0x30d8f0}, {0x100830, 0x3c1c88, 0xe058d0, 0x20b0e0},
     0x7458c4, 0x30c8c0, 0xff68d8, 0x6048b0, 0xd0b8f4, 0x90f4ff},
    {Landscape::Dunes,
     {0x1888e8, 0x70ccf8, 0xffecb8, 0x18c0d8}, {0x1c1460, 0x84389c, 0xffa048, 0x3868c8},
     0xffbc54, 0x48a848, 0xff6888, 0xe08850, 0xfff0c8, 0xffe8a0},
    {Landscape::Marsh,
     {0x2898d8, 0x88dce0, 0xf8fcd0, 0x2cb4b0}, {0x101c50, 0x38589c, 0xffb0a0, 0x3468c0},
     0x78b848, 0x489c50, 0xff9cd0, 0x70a0a0, 0xd0a068, 0xe8ff80},
});
// clang-format on
static_assert(table::isInOrder(landColours, &LandColours::landscape));

/// Turns the hue towards the tint's by up to `degrees`. Blending the two would give mud.
QColor leaned(const QColor& colour, const QColor& tint, qreal degrees) {
    const qreal turn = degrees / 360 * qSin(2 * M_PI * (tint.hsvHueF() - colour.hsvHueF()));
    return QColor::fromHsvF(static_cast<float>(std::fmod(colour.hsvHueF() + turn + 1, 1)),
                            colour.hsvSaturationF(), colour.valueF())
        .toRgb();
}

} // namespace

Climate Climate::of(const Scenery& scenery, const Theme& theme) {
    const LandColours& land = table::rowOf(landColours, scenery.landscape);
    const bool isDusk = !theme.isLight();
    const SkyColours& air = isDusk ? land.dusk : land.day;
    const QColor& tint = scenery.tint;
    const QColor sky = leaned(air.middle, tint, isDusk ? 16 : 10);
    const QColor horizon = blended(air.horizon, tint.lighter(170), isDusk ? 0.1 : 0.2);
    return {.zenith = leaned(air.zenith, tint, 12),
            .sky = sky,
            .horizon = horizon,
            .mist = blended(sky, horizon, isDusk ? 0.36 : 0.45),
            .ambient = isDusk ? blended(0xc4bce4, sky, 0.14) : QColor(Qt::white),
            .ground =
                leaned(leaned(land.ground, tint, 20), Qt::cyan, isDusk && land.isGrassy() ? 38 : 0),
            .leaves = leaned(land.leaves, tint, 30),
            .bloom = leaned(land.bloom, tint, 18),
            .rock = leaned(land.rock, tint, 16),
            .water = air.water,
            .road = land.road,
            .spark = land.spark,
            .roofs = scenery.landscape == Landscape::Hills ? QColor(0xf0503c) : tint,
            .isDusk = isDusk};
}

QColor Climate::lit(const QColor& colour, qreal light) const {
    // At dusk the sky overhead adds its own blue, which keeps greens from going muddy.
    const int skylight =
        isDusk ? zenith.blue() * (255 - colour.blue()) * (255 - colour.red()) / (255 * 400) : 0;
    const QColor seen(colour.red() * ambient.red() / 255, colour.green() * ambient.green() / 255,
                      colour.blue() * ambient.blue() / 255 + skylight);
    if (light < 0)
        return blended(seen, isDusk ? 0x100a3c : 0x1c2468, -0.62 * light);
    return blended(seen, isDusk ? blended(horizon, 0xfff0b0, 0.6) : QColor(0xffffc8),
                   (isDusk ? 0.42 : 0.55) * light);
}

} // namespace serpentine

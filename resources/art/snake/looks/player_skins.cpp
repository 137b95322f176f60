#include "core/base/table.h"
#include "resources/art/clay/clay.h"
#include "resources/art/snake/looks/skin_design.h"

namespace serpentine {

namespace patches {
namespace {

SkinDesign grassSkin() {
    return {.tone = {tones::green.light, 0x4ce03c, tones::green.shade},
            .pattern = repeated(circle({25, 0}, 12) | circle({75, 0}, 12), 0xfffbd0)};
}

SkinDesign oceanSkin() {
    return {
        .tone = {tones::blue.light, 0x259cff, tones::blue.shade},
        .pattern = repeated(
            lineAlong(traced("M0 -15 C22 -15 28 15 50 15 C72 15 78 -15 100 -15"), 17), 0xe4fbff),
        .behind = outlined(
            paired(traced("M96 -40 Q126 -66 162 -58 Q142 -36 160 -14 Q138 -6 148 24 L100 30 Z")),
            0x8fe8ff)};
}

SkinDesign cowSkin() {
    return {.tone = clays::snow,
            .pattern = repeated(traced("M6 -44 C-2 -14 14 12 32 4 C44 -2 62 -8 54 -44 Z "
                                       "M52 44 C48 22 62 6 76 10 C96 6 98 28 96 44 Z"),
                                clays::coal.body),
            .behind =
                outlined(paired(traced("M38 -86 Q62 -108 54 -144 Q100 -116 84 -66 Z")), 0xffd98a) +
                outlined(paired(oval({126, -48}, 38, 23, -18)), clays::coal.light) +
                plain(paired(oval({130, -49}, 22, 11, -18)), clays::pink.body)};
}

SkinDesign candySkin() {
    return {
        .tone = {clays::pink.light, 0xff69b4, clays::pink.shade},
        .pattern = repeated(traced("M0 -42 L36 -42 L98 42 L62 42 Z"), Qt::white),
        .front =
            outlined(paired(traced("M0 -108 Q36 -152 62 -142 Q76 -114 62 -88 Q36 -82 0 -108 Z")),
                     Qt::white) +
            outlined(circle({0, -110}, 15), tones::red.body)};
}

SkinDesign tigerSkin() {
    constexpr QRgb stripe = 0x642008;
    return {.tone = tones::orange,
            .pattern = repeated(
                traced("M8 -42 Q12 -8 30 20 Q30 -12 40 -42 Z M58 42 Q62 8 80 -20 Q80 12 90 42 Z"),
                stripe),
            .behind = outlined(paired(circle({86, -88}, 38)), tones::orange.body) +
                      plain(paired(circle({88, -90}, 22)), clays::cream.body),
            .front =
                plain(paired(traced("M116 14 L72 38 L110 40 Z M104 54 L66 60 L90 76 Z")), stripe)};
}

SkinDesign beeSkin() {
    return {.tone = tones::yellow,
            .pattern =
                repeated(traced("M26 -42 L66 -42 Q82 0 66 42 L26 42 Q42 0 26 -42 Z"), 0x35200e),
            .behind = outlined(paired(oval({128, -40}, 40, 24, -30)), clays::sky.light) +
                      outlined(paired(lineAlong(traced("M26 -90 Q30 -124 56 -136"), 8) |
                                      circle({60, -138}, 16)),
                               tones::yellow.body)};
}

SkinDesign frostSkin() {
    QPainterPath flake;
    for (const qreal turns : {1 / 12.0, 3 / 12.0, 5 / 12.0})
        flake.addPolygon(QPolygonF({polar(29, turns), -polar(29, turns)}));
    return {.tone = {Qt::white, 0x9cecff, clays::sky.shade},
            .pattern = repeated(lineAlong(flake.translated(50, 0), 10), 0x1558c0),
            .behind = outlined(lineAlong(traced("M-116 -20 C-112 -146 112 -146 116 -20"), 14),
                               tones::blue.body),
            .front = outlined(paired(scalloped(8, 36, 29).translated(126, -4)), Qt::white)};
}

SkinDesign starrySkin() {
    const QPainterPath star = softened(starPolygon(5, 35, 16), 3);
    return {.tone = {0xc6c8ff, 0x7078ff, 0x24208c},
            .pattern = repeated(star.translated(36, 2) | circle({84, -14}, 6) | circle({88, 16}, 4),
                                0xfff29a),
            .front = outlined(star * QTransform::fromTranslate(0, -112).scale(1.3, 1.3), 0xffe45c)};
}

SkinDesign robotSkin() {
    return {.tone = {Qt::white, 0xa4b0d0, clays::silver.shade},
            .pattern =
                repeated(traced("M2 -42 L12 -42 L12 42 L2 42 Z") | roundedBox({30, -21, 54, 42}, 8),
                         clays::coal.body) +
                repeated(roundedBox({42, -9, 30, 18}, 4), 0x5cffe0),
            .behind = outlined(paired(roundedBox({104, -32, 38, 72}, 12)) |
                                   roundedBox({-6, -130, 12, 40}, 2),
                               clays::coal.light) +
                      outlined(circle({0, -136}, 19), tones::red.body)};
}

SkinDesign rainbowSkin() {
    SkinDesign design{.tone = {Qt::white, 0xe2c4ff, tones::purple.shade}};
    constexpr auto colours =
        std::to_array<QRgb>({0xff4560, 0xff9a2a, 0xfff04a, 0x3fd16a, 0x3a86ff});
    // Each stripe reaches under the next, or a hairline would show between two.
    for (int stripe = 0; const QRgb colour : colours) {
        design.pattern += repeated(roundedBox({-5, -41 + 16.4 * stripe, 110, 22}, 0), colour);
        const QPainterPath arch =
            circle({0, -58}, 100 - 12 * stripe) & roundedBox({-110, -170, 220, 120}, 0);
        design.behind += stripe++ == 0 ? outlined(arch, colour) : plain(arch, colour);
    }
    return design;
}

} // namespace
} // namespace patches

const SkinDesign& designOf(SnakeSkin skin) {
    using namespace patches;
    constexpr std::array designs{madeOnce<grassSkin>,  madeOnce<oceanSkin>,  madeOnce<cowSkin>,
                                 madeOnce<candySkin>,  madeOnce<tigerSkin>,  madeOnce<beeSkin>,
                                 madeOnce<frostSkin>,  madeOnce<starrySkin>, madeOnce<robotSkin>,
                                 madeOnce<rainbowSkin>};
    static_assert(designs.size() == snakeSkinCount);
    return table::rowOf(designs, skin)();
}

} // namespace serpentine

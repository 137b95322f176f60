#include "core/base/table.h"
#include "resources/art/clay/clay.h"
#include "resources/art/gem_sets/gem_sets.h"
#include "resources/art/gems/gem_cut.h"

namespace serpentine {

namespace {

void jellyHeart(const Clay& clay, const Tone& tone) {
    clay.solid(symmetric("M0 -46 C22 -96 92 -82 90 -22 C88 22 40 58 8 84 Q4 87 0 87"), tone,
               [&] { clay.glow({14, 28}, 52, withAlpha(tone.light, 0.8)); });
    clay.gloss(oval({-50, -42}, 22, 12, -42));
    clay.gloss(oval({38, -52}, 11, 6, -30));
}

void wrappedToffee(const Clay& clay, const Tone& tone) {
    clay.at({}, -45, 1, [&] {
        clay.onBothSides([&] {
            clay.solid(traced("M42 -8 L82 -40 Q98 -34 92 -16 Q108 0 92 16 Q98 34 82 40 L42 8 Z"),
                       tone, [&] {
                           clay.line(traced("M54 -3 L84 -15 M54 3 L84 15"),
                                     withAlpha(tone.shade, 0.7), 4);
                       });
        });
        clay.solid(oval({}, 58, 50), tone, [&] {
            clay.line(traced("M-42 -52 Q-14 -10 -34 52 M-6 -54 Q20 -6 2 54 M30 -52 Q52 -6 36 52"),
                      tone.light, 11);
        });
        clay.gloss(oval({0, -31}, 26, 9));
    });
}

void icedRing(const Clay& clay, const Tone& tone) {
    QPainterPath ring = circle({}, 86);
    ring.addPath(circle({0, -4}, 29));
    clay.solid(ring, tone, [&] {
        clay.fill(
            traced("M-90 34 Q-74 26 -68 42 Q-58 62 -42 54 Q-30 50 -22 64 Q-6 82 10 66 Q20 54 36 60 "
                   "Q56 66 62 44 Q68 26 90 30 L90 90 L-90 90 Z"),
            0xf4cc90);
        clay.line(traced("M-58 14 L-48 22 M20 -62 L32 -58 M54 10 L62 0 M-6 48 L6 46"), Qt::white,
                  7);
        clay.line(traced("M50 -36 L54 -25 M30 36 L40 30 M-34 38 L-28 34 M-64 -14 L-62 -8"),
                  tone.light, 7);
    });
    clay.gloss(oval({-36, -52}, 23, 10, -34));
}

void gummyBear(const Clay& clay, const Tone& tone) {
    clay.solid(symmetric("M0 -76 Q12 -76 20 -73 C34 -104 72 -80 48 -52 Q56 -30 42 -12 C80 -14 78 "
                         "28 48 28 L50 42 "
                         "C84 56 66 98 32 88 Q20 84 16 76 Q8 78 0 78"),
               tone, [&] {
                   clay.inlay(oval({0, 34}, 27, 30),
                              {tone.light, blended(tone.body, tone.light, 0.6), tone.body});
                   clay.fill(oval({0, -24}, 18, 13), tone.light);
               });
    clay.onBothSides([&] { clay.fill(circle({20, -44}, 6), tone.shade); });
    clay.fill(oval({0, -28}, 7, 5), tone.shade);
    clay.gloss(oval({-14, -63}, 14, 5, -10));
    clay.gloss(oval({-54, 2}, 7, 4, -30));
}

void cupcake(const Clay& clay, const Tone& tone) {
    clay.solid(symmetric("M0 14 L62 14 L47 80 Q44 88 0 88"),
               {tone.light, blended(tone.body, tone.light, 0.5), tone.shade}, [&] {
                   clay.onBothSides(
                       [&] { clay.line(traced("M12 20 L9 90 M37 20 L28 90"), tone.body, 8); });
               });
    clay.solid(
        traced(
            "M6 -91 C26 -84 36 -70 33 -58 C58 -54 66 -34 59 -20 C92 -12 90 32 54 32 Q0 42 -54 32 "
            "C-90 32 -92 -12 -59 -20 C-66 -40 -52 -56 -30 -60 C-10 -64 6 -72 6 -91 Z"),
        tone, [&] {
            clay.line(traced("M59 -20 Q30 8 -36 4 M33 -58 Q18 -34 -26 -34"),
                      withAlpha(tone.shade, 0.7), 5);
        });
    clay.gloss(oval({-34, -45}, 14, 5, -24));
    clay.gloss(oval({-60, -3}, 11, 6, -35));
}

void icedStar(const Clay& clay, const Tone& tone) {
    clay.at({3, 3}, -14, 1, [&] {
        clay.solid(softened(starPolygon(5, 106, 53), 26),
                   {tone.light, clays::snow.body, tone.shade});
        clay.line(softened(starPolygon(5, 66, 35), 16), withAlpha(tone.shade, 0.35), 5);
        clay.line(traced("M-4 -26 L2 -17 M-16 14 L-9 7"), clays::pink.body, 7);
        clay.line(traced("M-27 -9 L-17 -7 M10 19 L14 10"), clays::sky.body, 7);
        clay.line(traced("M14 -4 L24 -8"), tones::gold.body, 7);
    });
}

void jellyBean(const Clay& clay, const Tone& tone) {
    clay.at({2, -2}, 45, 1, [&] {
        clay.solid(symmetric("M0 -48 C50 -48 98 -30 98 12 C98 48 62 54 40 44 Q20 34 0 34"), tone,
                   [&] { clay.glow({36, 10}, 46, withAlpha(tone.light, 0.8)); });
        clay.gloss(oval({-42, -22}, 30, 9, -18));
        clay.gloss(circle({4, -31}, 6));
    });
}

} // namespace

void addSweet(const Clay& clay, gems::Colour colour) {
    static constexpr std::array byColour{jellyHeart, wrappedToffee, icedRing, gummyBear,
                                         cupcake,    icedStar,      jellyBean};
    static_assert(byColour.size() == gems::colourCount);
    table::rowOf(byColour, colour)(clay, gemTone(colour));
}

} // namespace serpentine

#include "core/base/table.h"
#include "resources/art/clay/clay.h"
#include "resources/art/gem_sets/gem_sets.h"
#include "resources/art/gems/gem_cut.h"

namespace serpentine {

namespace {

void addBeadEye(const Clay& clay, QPointF centre, qreal radius) {
    clay.fill(circle(centre, radius), Qt::white);
    clay.fill(circle(centre, 0.68 * radius), ink);
    clay.fill(circle(centre - 0.24 * QPointF(radius, radius), 0.24 * radius), Qt::white);
}

void addSmallFace(const Clay& clay, QPointF centre, qreal spread) {
    for (const qreal side : {-1, 1})
        addBeadEye(clay, centre + QPointF(side * spread, 0), 13);
    clay.line(traced("M-10 18 Q0 28 10 18").translated(centre), ink, 5);
}

void crab(const Clay& clay, const Tone& tone) {
    clay.onBothSides([&] {
        clay.solid(traced("M50 26 Q86 26 92 54 Q78 46 66 48 Q80 62 74 84 Q60 66 36 62 Z"), tone);
        clay.solid(traced("M44 10 L52 -20 C18 -34 24 -78 48 -86 L58 -52 L76 -82 C100 -62 94 -26 72 "
                          "-18 L62 22 Z"),
                   tone);
    });
    clay.solid(oval({0, 28}, 66, 47), tone);
    clay.gloss(oval({-22, -6}, 17, 5, -14));
    addSmallFace(clay, {0, 22}, 23);
}

void angelfish(const Clay& clay, const Tone& tone) {
    clay.solid(traced("M36 0 L88 -42 Q74 0 88 42 Z"), tone);
    clay.solid(
        traced("M-38 -42 Q-10 -90 34 -88 Q18 -56 34 -22 L34 22 Q18 56 34 88 Q-10 90 -38 42 Z"),
        tone);
    clay.solid(traced("M-90 4 C-60 -70 22 -70 56 0 C22 70 -60 70 -90 4 Z"), tone, [&] {
        clay.line(traced("M-14 -56 Q6 0 -14 56 M16 -48 Q32 0 16 48"), tone.light, 11);
    });
    clay.gloss(oval({-36, -35}, 15, 5, -24));
    addBeadEye(clay, {-44, -8}, 14);
    clay.line(traced("M-72 16 Q-62 24 -52 20"), ink, 5);
}

void whale(const Clay& clay, const Tone& tone) {
    clay.at({-28, -38}, 0, 1, [&] {
        clay.solid(symmetric("M0 -24 C10 -56 42 -44 30 -28 Q10 -30 6 4 L0 4"), clays::sky);
    });
    clay.solid(traced("M-90 24 C-90 -50 10 -56 32 0 Q40 16 50 8 Q56 0 54 -14 Q30 -24 32 -52 Q54 "
                      "-50 62 -36 Q72 -52 92 -50 "
                      "Q96 -24 76 -12 C82 50 40 78 -20 78 C-66 78 -90 60 -90 24 Z"),
               tone, [&] {
                   clay.fill(traced("M-92 40 Q-30 60 10 50 Q30 56 34 82 L-92 82 Z"), tone.light);
               });
    clay.gloss(oval({-54, -14}, 18, 7, -32));
    addBeadEye(clay, {-20, 16}, 14);
    clay.line(traced("M-86 40 Q-60 52 -42 40"), ink, 5);
}

void turtle(const Clay& clay, const Tone& tone) {
    const Tone hide{tone.light, blended(tone.body, tone.light, 0.55), tone.shade};
    clay.onBothSides([&] {
        clay.solid(traced("M30 -30 Q76 -56 92 -2 Q66 -14 44 2 Z"), hide);
        clay.solid(traced("M40 40 Q72 54 64 88 Q34 86 22 62 Z"), hide);
    });
    clay.solid(oval({0, -60}, 31, 30), hide);
    clay.solid(oval({0, 20}, 54, 58), tone, [&] {
        clay.onBothSides([&] {
            clay.line(
                traced("M0 -8 L23 6 L23 32 L0 46 L0 80 M0 -8 L0 -40 M23 6 L52 -10 M23 32 L52 48"),
                tone.shade, 5);
        });
    });
    clay.gloss(oval({-24, -14}, 13, 6, -42));
    for (const qreal side : {-1, 1})
        addBeadEye(clay, {14 * side, -63}, 10);
}

void octopus(const Clay& clay, const Tone& tone) {
    clay.solid(
        symmetric(
            "M0 -88 C64 -88 74 -24 50 14 Q58 34 74 24 C96 14 98 56 66 58 Q52 58 42 48 Q42 60 50 66 "
            "C62 84 30 98 16 76 Q8 62 6 52 L0 50"),
        tone, [&] {
            clay.onBothSides([&] {
                for (const QPointF sucker : {QPointF(74, 42), {33, 72}})
                    clay.fill(circle(sucker, 5), tone.light);
            });
        });
    clay.gloss(oval({-26, -63}, 19, 8, -32));
    addSmallFace(clay, {0, -16}, 24);
}

void scallop(const Clay& clay, const Tone& tone) {
    clay.solid(symmetric("M0 40 L30 40 L40 74 Q40 82 0 82"), tone);
    clay.solid(
        symmetric(
            "M0 -82 Q16 -82 22 -70 Q46 -80 58 -54 Q84 -54 82 -24 Q100 -6 80 14 L14 66 Q8 70 0 70"),
        {tone.light, clays::snow.body, tone.shade}, [&] {
            clay.onBothSides([&] {
                clay.line(traced("M22 -70 L4 46 M58 -54 L12 46 M82 -24 L20 48"),
                          withAlpha(tone.shade, 0.5), 5);
            });
        });
}

void starfish(const Clay& clay, const Tone& tone) {
    clay.at({-3, 2}, 16, 1, [&] {
        clay.solid(softened(starPolygon(5, 107, 47), 26), tone);
        for (int arm = 0; arm < 5; ++arm) {
            clay.fill(circle(polar(52, arm / 5.0), 6), tone.light);
            clay.fill(circle(polar(71, arm / 5.0), 4.5), tone.light);
        }
        addSmallFace(clay, {0, -6}, 18);
    });
}

} // namespace

void addSeaCreature(const Clay& clay, gems::Colour colour) {
    static constexpr std::array byColour{crab,    angelfish, whale,   turtle,
                                         octopus, scallop,   starfish};
    static_assert(byColour.size() == gems::colourCount);
    table::rowOf(byColour, colour)(clay, gemTone(colour));
}

} // namespace serpentine

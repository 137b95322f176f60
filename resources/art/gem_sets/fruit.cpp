#include "core/base/table.h"
#include "resources/art/clay/orchard.h"
#include "resources/art/gem_sets/gem_sets.h"
#include "resources/art/gems/gem_cut.h"

namespace serpentine {

namespace {

void banana(const Clay& clay, const Tone& tone) {
    clay.solid(traced("M38 -88 L60 -90 L62 -66 C112 -6 76 88 -14 86 Q-64 84 -88 52 L-86 36 C-30 36 "
                      "34 16 40 -62 Z"),
               tone, [&] {
                   clay.line(traced("M52 -58 C68 22 4 72 -82 46"), withAlpha(tone.shade, 0.55),
                             4.5);
                   clay.fill(circle({-92, 44}, 16), clays::wood.shade);
                   clay.fill(circle({48, -98}, 19), clays::wood.shade);
               });
    clay.gloss(oval({24, 13}, 27, 5.5, -50));
}

void blueberry(const Clay& clay, const Tone& tone) {
    clay.solid(oval({0, 2}, 83, 78), tone,
               [&] { clay.glow({22, 40}, 50, withAlpha(tone.light, 0.55)); });
    clay.fill(
        softened(QTransform::fromScale(1, 0.72).map(starPolygon(5, 44, 23)).translated(14, -38), 6),
        tone.shade);
    clay.fill(oval({14, -37}, 14, 9), ink);
    clay.gloss(oval({-52, -24}, 22, 10, -62));
}

void grapes(const Clay& clay, const Tone& tone) {
    clay.rod(traced("M0 -50 Q-2 -76 18 -85"), tones::green, 14);
    for (const QPointF place :
         {QPointF(0, 59), {-28, 16}, {28, 16}, {-55, -34}, {55, -34}, {0, -30}}) {
        clay.solid(circle(place, 32), tone);
        clay.gloss(oval(place - QPointF(11, 12), 10, 6, -40));
    }
}

void blossom(const Clay& clay, const Tone& tone) {
    for (int petal = 0; petal < 5; ++petal)
        clay.at({0, 5}, 72 * petal, 1, [&] {
            clay.solid(symmetric("M0 -97 C34 -82 34 -44 7 -8 L0 -8"),
                       {tone.light, clays::snow.body, tone.shade});
            clay.line(traced("M0 -28 L0 -50"), withAlpha(tone.shade, 0.45), 4);
        });
    clay.solid(circle({0, 5}, 19), tones::yellow);
}

} // namespace

void addFruit(const Clay& clay, gems::Colour colour) {
    static constexpr std::array byColour{addCherries, banana,  blueberry,     addPear,
                                         grapes,      blossom, addOrangeSlice};
    static_assert(byColour.size() == gems::colourCount);
    table::rowOf(byColour, colour)(clay, gemTone(colour));
}

} // namespace serpentine

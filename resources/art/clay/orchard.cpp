#include "resources/art/clay/orchard.h"

namespace serpentine {

void addCherries(const Clay& clay, const Tone& tone) {
    clay.rod(traced("M-44 0 Q-30 -52 14 -82 Q18 -40 42 6"), tones::green, 12);
    for (const QPointF place : {QPointF(-43, 24), {40, 38}})
        clay.at(place, 0, 1, [&] {
            clay.solid(symmetric("M0 -42 C26 -60 50 -32 50 -2 C50 30 26 49 0 49"), tone);
            clay.gloss(oval({-22, -20}, 15, 9, -48));
        });
}

void addPear(const Clay& clay, const Tone& tone) {
    clay.rod(traced("M0 -62 Q0 -78 -12 -86"), clays::wood, 13);
    clay.solid(symmetric("M0 -68 C34 -68 30 -30 46 -10 C86 34 64 90 12 89 Q4 86 0 87"), tone, [&] {
        clay.glow({16, 44}, 46, withAlpha(tone.light, 0.7));
        for (const QPointF speck : {QPointF(36, 34), {22, 50}, {40, 54}})
            clay.fill(circle(speck, 3), withAlpha(tone.shade, 0.6));
    });
    clay.solid(traced("M4 -70 Q26 -100 62 -82 Q40 -52 4 -70 Z"), tone);
    clay.gloss(oval({-35, 16}, 21, 9, -58));
}

void addOrangeSlice(const Clay& clay, const Tone& tone) {
    clay.at({12, -30}, 26, 1, [&] {
        clay.solid(symmetric("M0 -8 L84 -8 Q92 -8 92 2 C92 58 50 96 0 96"), tone, [&] {
            const QPainterPath pith = oval({0, -2}, 75, 80);
            clay.inlay(pith, {tone.light, blended(tone.body, tone.light, 0.2), tone.body});
            clay.line(pith, clays::cream.body, 7);
            clay.onBothSides(
                [&] { clay.line(traced("M0 -4 L0 76 M0 -4 L52 54"), clays::cream.body, 5); });
            clay.fill(circle({0, -6}, 13), clays::cream.body);
        });
        clay.gloss(oval({-46, 14}, 13, 5, -18));
    });
}

} // namespace serpentine

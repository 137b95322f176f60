#include "resources/art/snake/looks/fruit_art.h"

#include "core/base/table.h"
#include "resources/art/clay/orchard.h"

namespace serpentine {

namespace {

constexpr Tone ripeRed{{0xff, 0xc0, 0xc0}, {0xff, 0x33, 0x50}, tones::red.shade};
constexpr Tone freshGreen{{0xf4, 0xff, 0xc0}, {0x9c, 0xe0, 0x30}, tones::green.shade};
constexpr Tone peachPink{{0xff, 0xe6, 0xd0}, {0xff, 0x94, 0x8c}, {0xb8, 0x30, 0x50}};

/// A pale rim keeps red flesh from sinking into the lawn for those who see little red.
void addFlesh(const Clay& clay, const QPainterPath& shape, const Tone& tone) {
    clay.solid(shape, tone, [&] { clay.line(shape, tone.light, 16); });
}

void addApple(const Clay& clay, const Tone& tone) {
    clay.rod(traced("M0 -44 Q0 -70 -12 -86"), clays::wood, 14);
    addFlesh(clay, symmetric("M0 -50 C78 -100 126 5 56 76 C32 98 14 84 0 84"), tone);
    clay.solid(traced("M4 -58 Q12 -106 66 -92 Q54 -48 4 -58 Z"), tones::green);
    clay.gloss(oval({-48, -16}, 24, 12, -60));
}

void addStrawberry(const Clay& clay, const Tone& tone) {
    addFlesh(clay, symmetric("M0 -58 C50 -78 92 -48 78 2 C66 46 28 94 0 94"), tone);
    clay.onBothSides([&] {
        for (const QPointF seed : {QPointF(50, -12), {18, -4}, {36, 26}, {0, 32}, {13, 58}})
            clay.fill(oval(seed, 5, 8), clays::cream.body);
    });
    clay.rod(traced("M0 -62 Q0 -80 10 -90"), tones::green, 14);
    clay.solid(symmetric("M0 -70 Q36 -88 66 -56 L34 -52 L40 -28 L14 -42 L0 -22"), tones::green);
}

void addWatermelon(const Clay& clay, const Tone& tone) {
    clay.at({0, 2}, 14, 1, [&] {
        clay.solid(symmetric("M0 -94 Q6 -94 12 -84 L88 52 Q50 90 0 90"), tones::green, [&] {
            clay.fill(circle({0, -58}, 128), clays::cream.light);
            clay.inlay(circle({0, -58}, 117), tone);
            for (const QPointF pip : {QPointF(0, -24), {-24, 18}, {24, 18}})
                clay.fill(oval(pip, 7, 11, -pip.x()), ink);
        });
    });
}

void addPeach(const Clay& clay, const Tone& tone) {
    clay.solid(symmetric("M0 -56 C50 -88 104 -36 82 22 C68 62 22 72 0 92"), tone, [&] {
        clay.glow({44, 22}, 70, ripeRed.body);
        clay.line(traced("M0 -54 Q40 -28 42 20"), withAlpha(tone.shade, 0.55), 6);
    });
    clay.onBothSides(
        [&] { clay.solid(traced("M0 -58 Q18 -102 68 -84 Q44 -48 0 -58 Z"), tones::green); });
    clay.gloss(oval({-50, -14}, 21, 10, -66));
}

void addKiwi(const Clay& clay, const Tone& tone) {
    clay.solid(oval({}, 92, 80, -25), clays::wood, [&] {
        clay.inlay(oval({-2, -3}, 78, 66, -25), tone);
        clay.fill(oval({-2, -3}, 27, 20, -25), clays::cream.light);
        for (int pip = 0; pip < 9; ++pip)
            clay.fill(oval(polar(42, pip / 9.0) - QPointF(2, 3), 5, 9, 40 * pip), ink);
    });
}

struct FruitDesign {
    void (*add)(const Clay&, const Tone&) = nullptr;
    Tone tone;
};

constexpr auto fruitDesigns = std::to_array<FruitDesign>({
    {addApple, ripeRed},
    {addStrawberry, ripeRed},
    {addPear, freshGreen},
    {addWatermelon, ripeRed},
    {addCherries, ripeRed},
    {addOrangeSlice, tones::orange},
    {addPeach, peachPink},
    {addKiwi, freshGreen},
});
static_assert(fruitDesigns.size() == fruitKindCount);

/// Like every item, a fruit looks the same in all themes.
void paintDesign(QPainter& painter, const QRectF& cell, const FruitDesign& design) {
    const Theme theme = Theme::of(Theme::Kind::Dark);
    design.add(Clay(painter, cell, theme), design.tone);
}

} // namespace

void paintFruit(QPainter& painter, const QRectF& cell, Fruit fruit) {
    paintDesign(painter, cell, table::rowOf(fruitDesigns, fruit));
}

void paintGoldenApple(QPainter& painter, const QRectF& cell) {
    paintDesign(painter, cell, {addApple, tones::yellow});
}

QColor glowOf(Fruit fruit) {
    const Tone& tone = table::rowOf(fruitDesigns, fruit).tone;
    return blended(tone.body, tone.light, 0.3);
}

} // namespace serpentine

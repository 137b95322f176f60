#include "resources/art/faces/face_parts.h"
#include "resources/art/faces/faces.h"

namespace serpentine {

namespace {

void snakeFace(const Clay& clay, FaceMood mood) {
    clay.solid(traced("M-30 30 Q-32 50 -44 56 Q-70 66 -90 44 C-96 84 -56 95 0 95 C44 95 76 92 76 "
                      "74 Q74 58 32 56 L30 30 Z"),
               tones::green, [&] {
                   for (const QPointF spot : {QPointF(-62, 76), {-32, 78}, {26, 78}, {54, 76}})
                       clay.fill(circle(spot, 6), 0xfff3a0);
               });
    clay.solid(oval({0, -6}, 84, 64), tones::green);
    clay.onBothSides([&] { clay.solid(circle({35, -52}, 33), tones::green); });
    addCheeks(clay, {58, 10});
    addEyes(clay, mood,
            {.centre = {35, -51}, .radius = 27, .iris = ink, .irisShare = 0.6, .browWidth = 0});
    if (mood == FaceMood::Calm)
        clay.line(traced("M0 26 L0 62 L-10 74 M0 62 L10 74"), 0xff3d68, 8);
    addMouth(clay, mood, {.centre = {0, 14}, .halfWidth = 35});
}

void bunnyFace(const Clay& clay, FaceMood mood) {
    clay.onBothSides([&] {
        clay.at({26, -14}, mood == FaceMood::Sad ? 42 : 14, 1, [&] {
            clay.solid(symmetric("M0 -82 C28 -80 26 -24 14 8 L0 8"), clays::snow);
            clay.inlay(oval({0, -38}, 9, 31), clays::pink);
        });
    });
    clay.solid(symmetric("M0 -32 C44 -32 66 -6 72 24 C92 66 54 95 0 95"), clays::snow);
    addCheeks(clay, {52, 54});
    addEyes(clay, mood,
            {.centre = {31, 24},
             .radius = 16,
             .iris = 0x3c8cf0,
             .irisShare = 0.84,
             .brow = clays::snow.shade,
             .browWidth = 4});
    addMouth(clay, mood,
             {.centre = {0, 60}, .halfWidth = 18, .cleft = true, .teeth = Mouth::Teeth::Front});
    addNose(clay, {0, 46}, 10, clays::pink);
}

void pandaFace(const Clay& clay, FaceMood mood) {
    clay.onBothSides([&] { clay.solid(circle({61, -56}, 29), clays::coal); });
    clay.solid(symmetric("M0 -70 C52 -70 80 -36 87 14 C92 64 50 86 0 86"), clays::snow);
    clay.onBothSides([&] {
        clay.inlay(oval({38, 5}, 24, 30, -28), {0x585c88, clays::coal.body, clays::coal.shade});
    });
    addCheeks(clay, {60, 46}, 12);
    addEyes(clay, mood, {.centre = {35, 1}, .radius = 15, .lashes = Qt::white, .browWidth = 0});
    addMouth(clay, mood, {.centre = {0, 49}, .halfWidth = 19, .cleft = true});
    addNose(clay, {0, 30}, 14, clays::coal);
}

void penguinFace(const Clay& clay, FaceMood mood) {
    const Tone coat{0x7c9ce0, 0x2c4488, 0x0c1440};
    clay.solid(oval({0, 4}, 82, 78), coat, [&] {
        clay.inlay(symmetric("M0 -4 C14 -42 66 -34 68 18 C70 60 40 84 0 84"), clays::snow);
    });
    clay.solid(circle({30, -82}, 14), clays::snow);
    clay.solid(traced("M-62 -40 C-58 -92 54 -96 62 -40 Z"), tones::red);
    clay.rod(traced("M-62 -36 Q0 -56 62 -36"), clays::snow, 17);
    clay.solid(symmetric("M0 70 Q40 70 66 54 Q80 60 74 74 Q46 94 0 94"), tones::red, [&] {
        clay.onBothSides([&] { clay.line(traced("M14 66 L16 98 M46 60 L54 92"), Qt::white, 9); });
    });
    addCheeks(clay, {48, 40}, 11);
    addEyes(
        clay, mood,
        {.centre = {31, 11}, .radius = 16, .iris = 0x3c8cf0, .irisShare = 0.84, .browWidth = 3.5});
    addBeak(clay, mood, {0, 38}, 0.85);
}

void pigFace(const Clay& clay, FaceMood mood) {
    const Tone hide{0xffe8ec, 0xffa8c0, 0xb83c6c};
    clay.onBothSides([&] {
        clay.solid(traced("M26 -60 Q56 -92 88 -82 Q96 -50 72 -22 Z"), hide);
        clay.inlay(traced("M46 -56 Q60 -74 78 -71 Q80 -54 70 -38 Z"),
                   {hide.body, 0xf8709c, hide.shade});
    });
    clay.solid(oval({0, 10}, 86, 79), hide);
    clay.gloss(oval({-32, -52}, 17, 6, -20));
    addCheeks(clay, {60, 30});
    addEyes(
        clay, mood,
        {.centre = {37, -14}, .radius = 16, .irisShare = 0.84, .brow = hide.shade, .browWidth = 4});
    addMouth(clay, mood, {.centre = {0, 55}, .halfWidth = 19});
    clay.solid(oval({0, 22}, 30, 21), {hide.light, 0xff7ca8, hide.shade});
    clay.onBothSides([&] { clay.fill(oval({11, 22}, 5, 8), 0x8c2050); });
}

void robotFace(const Clay& clay, FaceMood mood) {
    clay.rod(traced("M0 -50 L0 -76"), clays::silver, 10);
    clay.solid(circle({0, -81}, 14), tones::red);
    clay.gloss(circle({-4, -85}, 4));
    clay.onBothSides([&] { clay.solid(roundedBox({66, -12, 28, 54}, 11), tones::orange); });
    clay.solid(roundedBox({-77, -54, 154, 142}, 36), clays::silver);
    clay.gloss(roundedBox({-52, -47, 50, 7}, 3.5));
    clay.solid(roundedBox({-62, -32, 124, 68}, 26), {0x3058a8, 0x182c68, ink});
    clay.onBothSides([&] {
        clay.glow({29, 4}, 32, withAlpha(clays::sky.body, 0.7));
        clay.solid(circle({56, 60}, 6), clays::sky);
    });
    addEyes(clay, mood,
            {.centre = {29, 4},
             .radius = 17,
             .iris = 0x18c0f0,
             .lashes = clays::sky.light,
             .brow = clays::sky.body,
             .browWidth = 4});
    addMouth(clay, mood, {.centre = {0, 53}, .halfWidth = 27});
}

void alienFace(const Clay& clay, FaceMood mood) {
    const Tone hide{0xf4ffb8, 0xa8e820, 0x3c7810};
    clay.onBothSides([&] {
        clay.rod(traced("M30 -48 Q36 -72 58 -78"), hide, 11);
        clay.solid(circle({64, -80}, 14), clays::pink);
        clay.gloss(circle({61, -84}, 4));
        clay.solid(traced("M66 -2 L95 -12 Q96 26 58 40 Z"), hide);
    });
    clay.solid(symmetric("M0 -62 C56 -62 82 -30 78 8 C74 54 36 94 0 94"), hide);
    clay.gloss(oval({-44, -40}, 14, 5, -36));
    addCheeks(clay, {46, 46}, 10);
    const Eyes eyes{
        .centre = {37, 14}, .radius = 19, .iris = 0xb040f0, .irisShare = 0.8, .browWidth = 0};
    addEyes(clay, mood, eyes);
    // The third eye is a pair with no gap, and it sheds no tear.
    Eyes third = eyes;
    third.centre = {0, -24};
    third.radius = 16;
    addEyes(clay, mood == FaceMood::Sad ? FaceMood::Calm : mood, third);
    addMouth(clay, mood, {.centre = {0, 56}, .halfWidth = 20});
}

void unicornFace(const Clay& clay, FaceMood mood) {
    clay.solid(traced("M0 -56 C60 -70 90 -20 82 14 C100 40 90 76 58 82 Q66 66 50 56 L0 40 Z"),
               clays::sky);
    clay.solid(
        traced("M0 -56 C-60 -70 -90 -20 -82 14 C-100 40 -90 76 -58 82 Q-66 66 -50 56 L0 40 Z"),
        tones::purple);
    clay.onBothSides([&] {
        clay.solid(traced("M30 -44 Q40 -74 68 -82 Q78 -52 56 -24 Z"), clays::snow);
        clay.inlay(traced("M44 -44 Q50 -62 62 -68 Q66 -52 55 -36 Z"), clays::pink);
    });
    clay.solid(symmetric("M0 -52 C46 -52 66 -24 65 10 Q64 32 52 48 C56 82 30 95 0 95"), clays::snow,
               [&] { clay.inlay(oval({0, 72}, 54, 32), {0xfff0f6, 0xffcce0, clays::pink.body}); });
    clay.solid(traced("M8 -54 C36 -62 60 -44 60 -20 C40 -20 14 -26 8 -54 Z"), tones::yellow);
    clay.solid(traced("M16 -52 C-20 -70 -62 -48 -66 -10 C-40 -22 6 -12 16 -52 Z"), clays::pink);
    clay.solid(symmetric("M0 -95 Q3 -95 4 -91 L17 -42 Q8 -35 0 -35"), tones::gold, [&] {
        clay.line(traced("M-16 -46 L16 -57 M-16 -62 L16 -73"), tones::gold.shade, 3);
    });
    addEyes(
        clay, mood,
        {.centre = {31, 14}, .radius = 17, .iris = 0xb040f0, .irisShare = 0.84, .browWidth = 0});
    clay.onBothSides([&] { clay.fill(oval({17, 53}, 3.5, 5, 20), clays::pink.shade); });
    addMouth(clay, mood, {.centre = {0, 66}, .halfWidth = 16});
}

void lionFace(const Clay& clay, FaceMood mood) {
    const Tone fur{0xfff0b0, 0xffc448, 0xa85c10};
    clay.solid(scalloped(12, 95, 80), {0xff9c48, 0xd05814, 0x6c2008});
    clay.onBothSides([&] {
        clay.solid(circle({48, -48}, 18), fur);
        clay.fill(circle({48, -48}, 9), 0xe08838);
    });
    clay.solid(symmetric("M0 -56 C42 -56 62 -28 64 8 C66 48 34 70 0 70"), fur);
    clay.inlay(oval({0, 38}, 33, 25), clays::cream);
    addCheeks(clay, {46, 22}, 9);
    addEyes(clay, mood, {.centre = {27, -8}, .radius = 15, .irisShare = 0.8, .brow = fur.shade});
    addMouth(clay, mood, {.centre = {0, 37}, .halfWidth = 18, .cleft = true});
    addNose(clay, {0, 18}, 14, {0xd08868, 0x8c4028, 0x3c1408});
}

void ghostFace(const Clay& clay, FaceMood mood) {
    const Tone sheet{0xffffff, 0xdcf0ff, 0x5878c8};
    clay.solid(
        symmetric(
            "M0 -91 C48 -91 70 -54 70 -8 Q82 -22 92 -14 Q100 6 72 30 Q72 56 80 78 Q70 100 52 78 "
            "Q36 104 18 80 Q10 72 0 86"),
        sheet);
    clay.gloss(oval({-32, -68}, 17, 6, -32));
    addCheeks(clay, {47, 12}, 12);
    addEyes(clay, mood,
            {.centre = {28, -18},
             .radius = 17,
             .iris = 0x5860d8,
             .irisShare = 0.88,
             .brow = sheet.shade,
             .browWidth = 4});
    addMouth(clay, mood, {.centre = {0, 19}, .halfWidth = 19});
}

} // namespace

Picture avatarPicture(Avatar avatar, FaceMood mood) {
    static constexpr std::array faces{snakeFace, bunnyFace, pandaFace,   penguinFace, pigFace,
                                      robotFace, alienFace, unicornFace, lionFace,    ghostFace};
    static_assert(faces.size() == avatarCount);
    return clayPicture([face = faces.at(static_cast<std::size_t>(avatar)), mood](const Clay& clay) {
        face(clay, mood);
    });
}

} // namespace serpentine

#include "resources/art/faces/face_parts.h"
#include "resources/art/faces/faces.h"

namespace serpentine {

namespace {

void chickFace(const Clay& clay, FaceMood mood) {
    const Tone down{0xfffbc8, 0xffd92e, 0xc27400};
    clay.solid(traced("M-14 -58 C-40 -70 -36 -90 -22 -86 Q-12 -82 -8 -72 C-14 -100 18 -102 10 -72 "
                      "C24 -92 46 -78 16 -58 Z"),
               down);
    clay.onBothSides([&] { clay.solid(oval({78, 28}, 13, 24, 38), down); });
    clay.solid(oval({0, 6}, 76, 74), down);
    clay.gloss(oval({-36, -48}, 17, 7, -32));
    clay.solid(symmetric("M0 68 L18 56 L36 68 L54 50 L64 58 L78 42 C76 80 40 95 0 95"),
               clays::snow);
    addCheeks(clay, {52, 25});
    addEyes(
        clay, mood,
        {.centre = {31, -6}, .radius = 19, .irisShare = 0.82, .brow = down.shade, .browWidth = 4});
    addBeak(clay, mood, {0, 24}, 0.85);
}

void moleFace(const Clay& clay, FaceMood mood) {
    const Tone fur{0xd0bccc, 0x8e7690, 0x3e2a4c};
    clay.solid(symmetric("M0 -66 C50 -66 66 -30 80 20 C92 70 50 90 0 90"), fur,
               [&] { clay.inlay(oval({0, 54}, 42, 34), {0xfff0ea, 0xe8ccd0, fur.body}); });
    clay.solid(symmetric("M0 -92 C44 -92 64 -68 66 -42 L0 -42"), tones::yellow);
    clay.gloss(oval({-38, -70}, 13, 5, -42));
    clay.solid(symmetric("M0 -54 Q44 -54 76 -44 Q84 -32 70 -31 Q36 -40 0 -40"), tones::yellow);
    clay.solid(circle({0, -70}, 19), clays::silver);
    clay.inlay(circle({0, -70}, 12), clays::sky);
    clay.glint({-2, -72}, 13);
    clay.onBothSides([&] { clay.solid(circle({30, 0}, 25), {Qt::white, 0xd6ecff, fur.shade}); });
    clay.line(traced("M-5 -3 Q0 -8 5 -3"), ink, 5);
    addEyes(clay, mood, {.centre = {29, 2}, .radius = 13, .irisShare = 0.86, .browWidth = 3.5});
    addCheeks(clay, {60, 38}, 11);
    addMouth(clay, mood, {.centre = {0, 53}, .cleft = true, .teeth = Mouth::Teeth::Front});
    addNose(clay, {0, 32}, 19, clays::pink);
    clay.onBothSides([&] {
        clay.at({64, 77}, -18, 1, [&] {
            clay.solid(oval({}, 23, 16), clays::pink);
            clay.line(traced("M-7 2 L-8 13 M7 2 L8 13"), clays::pink.shade, 3.5);
        });
    });
}

void frogFace(const Clay& clay, FaceMood mood) {
    const Tone hide{0xc4ffd8, 0x22cf96, 0x08685c};
    clay.solid(symmetric("M0 -38 L12 -38 C14 -90 86 -88 80 -26 Q78 -18 77 -14 C112 30 92 86 0 86"),
               hide, [&] {
                   clay.inlay(oval({0, 82}, 76, 38), {0xfffde0, 0xeaf8b0, hide.body});
                   clay.onBothSides([&] {
                       clay.fill(circle({78, 6}, 5), withAlpha(hide.shade, 0.35));
                       clay.fill(circle({65, -2}, 3.5), withAlpha(hide.shade, 0.35));
                   });
               });
    clay.at({0, -44}, 0, 1, [&] {
        for (const int degrees : {-48, 48, 0})
            clay.at({}, degrees, 0.8,
                    [&] { clay.solid(symmetric("M0 -58 C22 -38 20 -6 0 4"), clays::pink); });
        clay.solid(oval({0, 1}, 10, 7), tones::yellow);
    });
    addCheeks(clay, {68, 32});
    addEyes(clay, mood,
            {.centre = {47, -36},
             .radius = 21,
             .iris = 0xe89a1c,
             .irisShare = 0.72,
             .daring = 0.05,
             .brow = hide.shade,
             .browWidth = 4});
    clay.onBothSides([&] { clay.fill(oval({10, 7}, 3, 4), hide.shade); });
    addMouth(clay, mood, {.centre = {0, 33}, .halfWidth = 48});
}

void bearFace(const Clay& clay, FaceMood mood) {
    const Tone fur{0xe0a468, 0xa8622c, 0x52240e};
    clay.onBothSides([&] {
        clay.solid(circle({60, -60}, 29), fur);
        clay.inlay(circle({60, -59}, 16), {fur.body, 0xf0b890, fur.body});
    });
    clay.solid(symmetric("M0 40 L68 44 Q78 66 56 76 Q24 86 0 96"), tones::blue, [&] {
        clay.onBothSides([&] {
            for (const QPointF dot : {QPointF(0, 86), {26, 80}, {50, 71}, {66, 58}})
                clay.fill(circle(dot, 3.5), Qt::white);
        });
    });
    clay.solid(
        symmetric("M0 -72 C50 -72 74 -44 78 -6 L88 8 L81 12 L87 28 L77 29 C66 62 36 73 0 73"), fur);
    clay.gloss(oval({-30, -57}, 16, 5, -16));
    clay.inlay(oval({0, 36}, 38, 31), clays::cream);
    addCheeks(clay, {57, 22}, 11);
    addEyes(clay, mood,
            {.centre = {33, -13}, .radius = 16, .daring = 0.22, .brow = fur.shade, .browWidth = 9});
    addMouth(clay, mood, {.centre = {0, 40}, .cleft = true});
    addNose(clay, {0, 18}, 17, clays::coal);
}

void catFace(const Clay& clay, FaceMood mood) {
    const Tone fur{0xd4dcff, 0x8490d8, 0x302c7c};
    clay.onBothSides([&] {
        clay.solid(traced("M16 -52 Q46 -86 74 -93 Q88 -60 74 -16 Z"), fur);
        clay.inlay(traced("M36 -52 Q50 -72 67 -78 Q74 -58 68 -34 Z"), clays::pink);
    });
    clay.solid(symmetric("M0 50 L54 50 Q56 82 0 86"), tones::red);
    clay.solid(
        symmetric("M0 -62 C44 -62 74 -42 79 -2 L93 14 L82 19 L89 36 L74 37 C58 62 30 70 0 70"), fur,
        [&] {
            clay.inlay(symmetric("M0 -4 C8 20 44 22 42 48 Q36 72 0 74"), clays::snow);
            clay.fill(symmetric("M0 -64 L8 -64 Q6 -42 0 -32"), withAlpha(fur.shade, 0.6));
            clay.onBothSides([&] {
                clay.fill(traced("M15 -64 L30 -62 Q26 -50 18 -43 Z"), withAlpha(fur.shade, 0.6));
            });
        });
    clay.solid(softened(QPolygonF({{0, 68}, {15, 82}, {0, 97}, {-15, 82}}), 5), tones::yellow);
    addEyes(clay, mood,
            {.centre = {37, -4},
             .radius = 21,
             .iris = 0x6fe83c,
             .irisShare = 0.8,
             .daring = 0.42,
             .slit = true,
             .brow = fur.shade,
             .browWidth = 4.5});
    addWhiskers(clay, {52, 32}, Qt::white);
    addMouth(clay, mood, {.centre = {0, 40}, .halfWidth = 18, .cleft = true});
    addNose(clay, {0, 24}, 10, clays::pink);
}

void foxFace(const Clay& clay, FaceMood mood) {
    const Tone fur{0xffc078, 0xff7418, 0x9c2c00};
    clay.onBothSides([&] {
        clay.solid(traced("M12 -46 Q36 -84 72 -95 Q92 -56 72 -6 Z"), fur, [&] {
            clay.inlay(traced("M34 -44 Q46 -64 65 -72 Q74 -50 66 -24 Z"), clays::cream);
            clay.fill(traced("M36 -86 L76 -104 L92 -62 Q68 -84 36 -80 Z"), 0x4a1c14);
        });
    });
    clay.solid(
        symmetric(
            "M0 -56 C40 -56 66 -40 74 -6 Q82 10 96 18 L83 26 L91 42 L70 46 C48 60 30 92 0 92"),
        fur, [&] {
            clay.inlay(symmetric("M0 52 C16 50 12 22 40 20 Q66 20 80 2 L100 10 L100 100 L0 100"),
                       {Qt::white, 0xfff6e8, 0xe0b088});
        });
    clay.solid(traced("M-20 -48 Q-18 -66 -4 -76 L-3 -64 Q6 -74 20 -75 Q14 -62 20 -48"), fur);
    addEyes(clay, mood,
            {.centre = {34, -2},
             .radius = 19,
             .iris = 0x20b8c8,
             .irisShare = 0.68,
             .daring = 0.68,
             .brow = 0x4a1c14,
             .browWidth = 6.5});
    addMouth(clay, mood, {.centre = {0, 57}, .halfWidth = 21, .cleft = true, .smirk = 10});
    addNose(clay, {0, 39}, 14, clays::coal);
}

void owlFace(const Clay& clay, FaceMood mood) {
    const Tone feathers{0xe0b8ff, 0x9a5ce0, 0x38147c};
    clay.solid(symmetric("M0 -62 Q30 -62 46 -58 Q72 -64 90 -84 Q96 -60 82 -38 C102 10 92 56 62 74 "
                         "L60 86 L42 83 L32 94 L16 88 L0 96"),
               feathers, [&] {
                   clay.inlay(oval({0, 92}, 46, 38), clays::cream);
                   clay.onBothSides([&] {
                       clay.line(traced("M0 75 Q6 73 8 67 M17 73 Q24 84 31 73"), clays::cream.shade,
                                 3.5);
                   });
               });
    clay.solid(symmetric("M0 -14 C14 -48 82 -50 81 4 C80 52 24 58 0 40"), clays::cream);
    clay.solid(symmetric("M0 -74 L34 -74 L36 -50 Q20 -42 0 -42"), clays::coal);
    clay.solid(softened(QPolygonF({{0, -96}, {66, -77}, {0, -58}, {-66, -77}}), 4), clays::coal);
    clay.line(traced("M0 -78 L46 -73 L48 -60"), tones::gold.body, 4);
    clay.inlay(traced("M48 -66 L56 -46 Q48 -42 41 -46 Z"), tones::gold);
    addEyes(clay, mood,
            {.centre = {39, 5},
             .radius = 26,
             .iris = 0xffb010,
             .irisShare = 0.74,
             .daring = 0.8,
             .brow = feathers.shade,
             .browWidth = 10});
    clay.at({0, 30}, 0, 1, [&] {
        if (mood == FaceMood::Glad)
            clay.solid(oval({0, 17}, 15, 17), tones::gold,
                       [&] { clay.fill(oval({0, 15}, 9, 13), tones::red.shade); });
        clay.solid(symmetric(mood == FaceMood::Glad ? "M0 -14 C20 -14 18 6 0 18"
                                                    : "M0 -14 C20 -14 16 14 0 30"),
                   tones::gold);
        clay.gloss(oval({-4, -3}, 3, 6));
    });
}

void dragonFace(const Clay& clay, FaceMood mood) {
    const Tone scales{0xff9a84, 0xe8242c, 0x70041c};
    clay.onBothSides([&] {
        clay.solid(traced("M56 -28 L96 -40 Q86 -22 96 -4 Q82 4 90 28 Q74 24 56 42 Z"),
                   tones::orange, [&] {
                       clay.line(traced("M60 -10 L94 -38 M60 0 L94 -4 M60 8 L88 26"),
                                 tones::orange.shade, 3);
                   });
        clay.solid(traced("M26 -52 Q58 -62 64 -96 C88 -72 78 -44 56 -30 Z"), tones::gold, [&] {
            clay.line(traced("M44 -64 Q58 -58 66 -40 M56 -78 Q68 -72 76 -58"),
                      withAlpha(tones::gold.shade, 0.6), 3);
        });
    });
    clay.solid(symmetric("M0 -96 Q8 -84 11 -72 L24 -80 Q28 -66 24 -50 L0 -50"), tones::orange);
    clay.solid(symmetric("M0 -64 C40 -64 66 -48 69 -12 Q70 10 76 26 L64 32 L68 50 L52 56 L0 70"),
               scales, [&] {
                   clay.line(traced("M-16 -52 Q-8 -42 0 -52 Q8 -42 16 -52 M-8 -40 Q0 -30 8 -40"),
                             withAlpha(scales.shade, 0.55), 3);
               });
    clay.solid(symmetric("M0 16 Q10 16 16 13 C30 6 42 16 43 28 C66 48 56 94 0 94"),
               {0xffc0a0, 0xf8503c, scales.shade}, [&] {
                   clay.inlay(symmetric("M0 66 Q30 66 60 46 L60 100 L0 100"),
                              {0xfff0b0, 0xffcf70, tones::orange.body});
               });
    clay.onBothSides([&] {
        clay.fill(oval({23, 30}, 8, 5.5, -35), scales.shade);
        clay.fill(oval({22, 32}, 4, 2.2, -35), tones::yellow.body);
    });
    addEyes(clay, mood,
            {.centre = {34, -13},
             .radius = 20,
             .iris = 0xffd820,
             .irisShare = 0.76,
             .daring = 1,
             .slit = true,
             .brow = 0x4a0418,
             .browWidth = 8});
    addMouth(clay, mood, {.centre = {0, 57}, .halfWidth = 38, .teeth = Mouth::Teeth::Fangs});
}

} // namespace

Picture rivalFace(int rung, FaceMood mood) {
    static constexpr std::array faces{chickFace, moleFace, frogFace, bearFace,
                                      catFace,   foxFace,  owlFace,  dragonFace};
    static_assert(faces.size() == rivalFaceCount);
    return clayPicture([face = faces.at(rung), mood](const Clay& clay) { face(clay, mood); });
}

} // namespace serpentine

#include "core/base/table.h"
#include "resources/art/clay/clay.h"
#include "resources/art/snake/looks/skin_design.h"

namespace serpentine {

namespace patches {
namespace {

/// Stuffed cheeks, and rings like doughnuts.
SkinDesign munchSkin() {
    return {.tone = {0xffe6b8, 0xe09a4e, 0x7a3c12},
            .pattern = repeated(lineAlong(circle({50, 0}, 21), 14), 0x58260c),
            .teeth = outlined(paired(roundedBox({3, 80, 19, 30}, 5)), Qt::white),
            .front = outlined(paired(oval({100, 54}, 52, 46, -20)), 0xffd29a) +
                     plain(paired(oval({106, 58}, 26, 19, -20)), 0xff9488)};
}

/// A cobra's hood, a scowl and fangs, and arrows that point at its prey.
SkinDesign fangSkin() {
    const Tone scarlet{0xffb8a0, 0xff4a38, 0x860c1c};
    return {.tone = scarlet,
            .pattern = repeated(traced("M14 0 L88 -32 L66 0 L88 32 Z"), 0x360818),
            .behind =
                outlined(symmetric("M0 -128 C96 -132 158 -78 152 -10 C146 50 100 84 60 100 L0 100"),
                         0xc4162c) +
                plain(paired(traced("M100 -40 L140 -62 L146 -34 Z M100 0 L150 -14 L144 16 Z M70 "
                                    "-70 L92 -110 L116 -92 Z")),
                      0xffc46a),
            .teeth = outlined(paired(traced("M16 78 L46 62 L38 128 Z")), Qt::white),
            .front = plain(paired(traced("M0 -34 L0 -70 Q46 -104 98 -70 Z")), scarlet.body) +
                     plain(paired(lineAlong(traced("M10 -34 L98 -74"), 22)), ink)};
}

/// A leaf and long lashes, and a vine down the back.
SkinDesign ivySkin() {
    return {.tone = {0xc0fff0, 0x12bfb0, 0x065a64},
            .pattern =
                repeated(lineAlong(traced("M0 0 L100 0"), 6), 0x04444c) +
                repeated(traced("M2 0 Q4 -38 50 -32 Q42 2 2 0 Z M52 0 Q54 38 99 32 Q92 -2 52 0 Z"),
                         0xe4ffc0),
            .front =
                plain(paired(lineAlong(traced("M100 -46 L128 -56 M90 -64 L112 -84"), 11)), ink) +
                outlined(traced("M0 -88 C-14 -148 44 -170 100 -154 C96 -104 54 -76 0 -88 Z "
                                "M-4 -88 Q-14 -140 -66 -132 Q-58 -86 -4 -88 Z"),
                         0x9cf04a) +
                plain(lineAlong(traced("M0 -86 Q26 -120 68 -136"), 8), tones::green.shade)};
}

/// Wild hair and a raised brow, and a zigzag.
SkinDesign ziggySkin() {
    return {
        .tone = {0xffffd0, 0xf4ee2c, 0x94800a},
        .pattern = repeated(lineAlong(traced("M0 -20 L50 20 L100 -20"), 16), 0x5a148c),
        .teeth = outlined(traced("M-46 54 Q0 66 50 46 Q40 94 0 94 Q-34 92 -46 54 Z"), Qt::white),
        .front =
            outlined(traced("M-70 -80 L-104 -128 L-52 -114 L-48 -158 L-10 -122 L22 -166 L36 -120 "
                            "L90 -144 L70 -82 Q30 -98 0 -72 Q-30 -98 -70 -80 Z"),
                     0xff48c4)};
}

/// A crown, a monocle and a moustache, and golden diamonds.
SkinDesign dukeSkin() {
    return {.tone = {tones::purple.light, 0xbc58ff, tones::purple.shade},
            .pattern = repeated(traced("M2 0 L50 -34 L98 0 L50 34 Z"), 0xffe070) +
                       repeated(traced("M29 0 L50 -15 L71 0 L50 15 Z"), tones::purple.shade),
            .front = plain(lineAlong(circle({52, -28}, 52), 14), tones::yellow.body) +
                     outlined(paired(traced("M0 34 C30 16 52 56 94 28 C88 76 28 76 0 52 Z")),
                              Qt::white) +
                     outlined(symmetric("M0 -164 L28 -122 L70 -154 L58 -88 Q30 -96 0 -96"),
                              tones::yellow.body) +
                     plain(circle({0, -116}, 12), tones::red.body)};
}

} // namespace
} // namespace patches

const SkinDesign& designOf(snake::Rival rival) {
    using namespace patches;
    constexpr std::array designs{madeOnce<munchSkin>, madeOnce<fangSkin>, madeOnce<ivySkin>,
                                 madeOnce<ziggySkin>, madeOnce<dukeSkin>};
    static_assert(designs.size() == snake::rivalNames.size());
    return table::rowOf(designs, rival)();
}

} // namespace serpentine

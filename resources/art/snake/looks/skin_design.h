#pragma once

#include "core/snake/rules/rival.h"
#include "resources/art/looks.h"
#include "resources/art/snake/looks/patch.h"
#include "resources/theme/tones.h"

namespace serpentine {

/// All that sets one snake apart from the others.
///
/// The parts of the head are drawn upright, and 100 is half a cell. The head reaches 120 to each
/// side, -100 at the top and 116 at the chin. The right eye is at (52, -28), and the smile at 78.
struct SkinDesign {
    Tone tone;
    Patches pattern; ///< No two are alike, even without colour.
    Patches behind;  ///< What the head hides a part of.
    Patches teeth;   ///< They show in a smile.
    Patches front;   ///< What lies over the face.
};

/// A design takes milliseconds to work out, so that is left until a snake wears it.
template <SkinDesign (*Make)()>
const SkinDesign& madeOnce() {
    static const SkinDesign design = Make();
    return design;
}

const SkinDesign& designOf(SnakeSkin skin);
const SkinDesign& designOf(snake::Rival rival);

} // namespace serpentine

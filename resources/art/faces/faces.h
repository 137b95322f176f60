#pragma once

#include "resources/art/looks.h"
#include "resources/art/picture.h"

namespace serpentine {

/// Heads that fill the square in the middle of their area. They are too slow to draw in every
/// frame.

enum class FaceMood : std::uint8_t { Calm, Thinking, Glad, Sad };

inline constexpr int rivalFaceCount = 8;

/// A bot of the duel, counted from the foot of the ladder: a chick, a mole, a frog, a bear, a cat,
/// a fox, an owl and a dragon.
Picture rivalFace(int rung, FaceMood mood = FaceMood::Calm);
Picture avatarPicture(Avatar avatar, FaceMood mood = FaceMood::Calm);

} // namespace serpentine

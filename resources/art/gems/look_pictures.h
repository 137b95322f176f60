#pragma once

#include "resources/art/looks.h"
#include "resources/art/picture.h"

namespace serpentine {

/// Previews, which fill the square in the middle of their area.

/// The seven gems of a set, in a ring around one of them.
Picture gemSetPicture(GemSet set);
/// A small board in the frame.
Picture boardFramePicture(BoardFrame frame);

} // namespace serpentine

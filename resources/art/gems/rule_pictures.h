#pragma once

#include "resources/art/gems/gems_pictures.h"

namespace serpentine {

/// Pictures that explain a rule without words, for a dark area about twice as wide as high.

/// Some pieces, an arrow, and what they become. A hole leaves a gap.
Picture changePicture(PieceRows before, PieceRows after);
/// Two pieces, an arrow, and a small board with the cells lit that their swap takes. The engine
/// says which those are.
Picture swapPicture(std::string_view pair);

} // namespace serpentine

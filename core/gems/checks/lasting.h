#pragma once

#include "core/gems/engine/cell_set.h"
#include "core/gems/rules/design.h"

namespace serpentine::gems {

/// What is proved to stay on a board, whatever is dealt and whatever moves are made. Anything else
/// may stay too: the proof never accuses wrongly, and so it sometimes says nothing.
struct Lasting {
    /// By the cells where they are drawn. A relic here never gets down, and a chain never breaks.
    engine::CellSet<largestSide> pieces;
    engine::CellSet<largestSide> ice;
};

/// It goes by the board's shape and rules, and is blind to where each colour lies.
Lasting lastingIn(const Design& design);

} // namespace serpentine::gems

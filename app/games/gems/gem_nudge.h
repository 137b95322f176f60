#pragma once

#include "core/gems/rules/game.h"

namespace serpentine {

/// The move that is pointed out for free. It serves the goal if any move does, but is not chosen
/// for being good, and nothing that is still to fall in counts. Nothing if there is no move.
std::optional<gems::Move> nudgeFor(const gems::Game& game);

} // namespace serpentine

#pragma once

#include "editor/document/board_kit.h"

#include <array>

/// The one place where the editor meets its games.
namespace serpentine {

/// In the order of AnyBoard's alternatives.
std::array<const BoardKit*, std::variant_size_v<AnyBoard>> allKits();

const BoardKit& kitFor(const AnyBoard& board);

/// What the editor opens with.
AnyBoard firstBoard();

} // namespace serpentine

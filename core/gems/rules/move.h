#pragma once

#include "core/base/cell.h"

#include <optional>
#include <string>
#include <string_view>

namespace serpentine::gems {

/// A swap of two cells. It plays the same in either direction.
struct Move {
    Cell from;
    Cell to;

    friend constexpr bool operator==(Move, Move) = default;
};

/// Such as "c3-c4".
std::string moveName(Move move);
/// Nothing unless the text names two cells that share a side.
std::optional<Move> parseMove(std::string_view name);

} // namespace serpentine::gems

#pragma once

#include "core/base/result.h"
#include "core/snake/rules/arena.h"

#include <array>
#include <string>
#include <string_view>

namespace serpentine::snake {

/// The words that files and recordings use, in the order of the enumerators.
inline constexpr std::array<std::string_view, 4> directionNames{"up", "right", "down", "left"};
inline constexpr std::array<std::string_view, 3> speedNames{"slow", "normal", "fast"};
inline constexpr std::array<std::string_view, 2> edgeNames{"wrap", "solid"};

/// Reads the `.arena` format (docs/reference/arena-format.md). An arena that cannot be played is
/// still read.
Result<Arena> parseArena(std::string_view text, int firstLine = 1);

std::string arenaText(const Arena& arena);

/// The fault for a size that no arena can have.
Result<void> checkSize(Size size, int line);

} // namespace serpentine::snake

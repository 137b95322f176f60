#pragma once

#include "core/base/result.h"
#include "core/gems/design.h"
#include "core/session/recording.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine::gems {

inline constexpr std::string_view gameName = "gems";
/// Rises whenever a change to the rules would make an old recording play differently.
inline constexpr int rulesVersion = 1;

enum class Mode : std::uint8_t { Timed, Classic, Zen, Daily, Puzzle, Challenge, Board };

/// The words of Setup::mode, in the order of Mode.
inline constexpr std::array<std::string_view, 7> modeNames{"timed",  "classic",   "zen",  "daily",
                                                           "puzzle", "challenge", "board"};

/// The easiest difficulty of Timed, Classic and Zen; the hardest is `colourCount`.
inline constexpr int fewestModeColours = 5;

/// The board of Timed, Classic, Zen or Daily.
Design standardDesign(Mode mode, int colours = colourCount);

/// Timed, Classic or Zen, which have the option "colours", or Daily, which always has seven.
Setup standardSetup(Mode mode, int colours, std::uint64_t seed);
/// Puzzle, Challenge or Board.
Setup designSetup(Mode mode, const Design& design, std::uint64_t seed);

struct CheckedSetup {
    Mode mode = Mode::Board;
    Design design;
};

/// Refuses a setup that is not one of ours, or whose board is not its mode's.
Result<CheckedSetup> checkSetup(const Setup& setup);

} // namespace serpentine::gems

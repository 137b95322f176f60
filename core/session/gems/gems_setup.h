#pragma once

#include "core/base/result.h"
#include "core/session/gems/gems_modes.h"
#include "core/session/recording.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine::gems {

inline constexpr std::string_view gameName = "gems";
/// The newest.
inline constexpr int rulesVersion = rulebook.back().version;

/// The easiest difficulty of Timed, Classic and Zen; the hardest is `colourCount`.
inline constexpr int fewestModeColours = 5;

/// The setup with this version of the rules and, if its mode has a board of its own, that board.
/// One that names no mode comes back as it is, to be refused when it is started.
Setup setupUnder(const Rules& rules, Setup wish);
/// The rules that a new game of this mode, on this board, gets.
const Rules& currentRules(const Setup& wish);

/// The board of Timed, Classic, Zen or Daily, under the first rules.
Design standardDesign(Mode mode, int colours = colourCount);

/// Under the first rules: Timed, Classic or Zen, which have the option "colours", or Daily, which
/// always has seven.
Setup standardSetup(Mode mode, int colours, std::uint64_t seed);
/// Puzzle, Challenge or Board, under the design's own rules.
Setup designSetup(Mode mode, const Design& design, std::uint64_t seed);

struct CheckedSetup {
    Mode mode = Mode::Board;
    Design design;
};

/// Refuses a setup that is not one of ours, or whose board is not its mode's under its rules.
Result<CheckedSetup> checkSetup(const Setup& setup);
/// The same, given the setup's version of the rules, which need not be in the rulebook.
Result<CheckedSetup> checkSetupUnder(const Rules& rules, const Setup& setup);

} // namespace serpentine::gems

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

/// The easiest difficulty of the modes that have one; the hardest is `colourCount`.
inline constexpr int fewestModeColours = 5;

/// The setup with this version of the rules and, if its mode has a board of its own, that board.
/// One that names no mode comes back as it is, to be refused when it is started.
Setup setupUnder(const Rules& rules, Setup wish);
/// The rules that a new game of this mode, on this board, gets.
const Rules& currentRules(const Setup& wish);

/// A mode's own board, under the first rules that have the mode.
Design standardDesign(Mode mode, int colours = colourCount);

/// A mode with a board of its own, under the first rules that have it. `colours` counts only where
/// the mode has a difficulty.
Setup standardSetup(Mode mode, int colours, std::uint64_t seed);
/// Any other mode, under the first rules that have it and all that the design uses.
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

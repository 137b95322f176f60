#pragma once

#include "core/base/result.h"
#include "core/session/gems/duel_setup.h"
#include "core/session/gems/gems_modes.h"
#include "core/session/recording.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine::gems {

inline constexpr std::string_view gameName = "gems";
/// The newest version of the rules.
inline constexpr int newestRules = rulebook.back().version;

/// The easiest difficulty of the modes that have one; the hardest is `colourCount`.
inline constexpr int fewestModeColours = 5;

/// The setup with this version of the rules and, if its mode has a board of its own, that board.
/// One that names no mode comes back as it is, to be refused when it is started.
Setup withRules(const Rules& rules, Setup wish);
/// The version that a mode has now. That of the Daily depends on the day, which is the seed.
int rulesOfMode(const ModeTraits& mode, std::uint64_t seed);
/// The rules that a new game of this mode, on this board, gets.
const Rules& currentRules(const Setup& wish);

/// A new game, under today's rules, of a mode with a board of its own. `colours` counts only where
/// the mode has a difficulty.
Setup setupOf(Mode mode, int colours, std::uint64_t seed);
/// Like `setupOf`, for a mode in which the player supplies the board.
Setup setupOn(const Design& design, Mode mode, std::uint64_t seed);

struct ParsedSetup {
    Mode mode = Mode::Board;
    Design design;
    std::optional<DuelSetup> duel;
};

/// Refuses a setup that is not one of ours, or whose board is not its mode's under its rules.
Result<ParsedSetup> parseSetup(const Rules& rules, const Setup& setup);

} // namespace serpentine::gems

#pragma once

#include "core/base/result.h"
#include "core/session/conduct.h"
#include "core/session/ranking.h"
#include "core/session/recording.h"

#include <memory>

namespace serpentine {

class Session;

/// What code that serves every game needs from one.
struct GameKind {
    std::string_view name;
    int newestRules = 1;
    /// The version that the mode has now; 0 if there is no such mode.
    int (*rulesOfMode)(std::string_view mode) = nullptr;
    /// See `currentSetup`.
    Setup (*current)(Setup wish) = nullptr;
    Result<std::unique_ptr<Session>> (*start)(const Setup& setup) = nullptr;
    /// A board as the game writes it. `firstLine` numbers the faults.
    Result<std::string> (*tidyBoard)(std::string_view text, int firstLine) = nullptr;
    Conduct (*conduct)(const Recording& recording) = nullptr;
};

/// Refuses an unknown name, and lists the known ones.
Result<GameKind> gameNamed(std::string_view name);

/// The game that a player gets who asks for this one now: under its mode's present rules and, if
/// the mode has a board of its own, on the one for these options and this seed. A wish that names
/// no game or mode comes back as it is, to be refused when it is started.
Setup currentSetup(Setup wish);

/// A recording that names no game, mode or board of ours shows nothing.
Conduct conductOf(const Recording& recording);

/// How the rules of a score table stand to those that its mode has now.
enum class RulesAge : std::uint8_t { Earlier, Current, Newer };
RulesAge rulesAgeOf(const Ranking& ranking);

} // namespace serpentine

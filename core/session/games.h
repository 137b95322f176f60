#pragma once

#include "core/base/result.h"
#include "core/session/assist_info.h"
#include "core/session/match_plan.h"
#include "core/session/ranking.h"
#include "core/session/recording.h"

#include <memory>
#include <span>

namespace serpentine {

class Session;

/// What game-independent code may know about a mode.
struct ModeFacts {
    std::string_view game;
    std::string_view name;
    bool isMatch = false;     ///< It is played against somebody.
    bool isOpenEnded = false; ///< It brings a board of its own, which sets no goal.
};

/// The entry points through which game-independent code uses one game.
struct GameKind {
    std::string_view name;
    int newestRules = 1;
    /// The version that a new game of this table would get; 0 if there is no such mode.
    int (*rulesOf)(const Ranking& ranking) = nullptr;
    /// See `currentSetup`.
    Setup (*current)(Setup wish) = nullptr;
    Result<std::unique_ptr<Session>> (*start)(const Setup& setup) = nullptr;
    /// Rewrites a board in canonical form. Line numbers in faults start at `firstLine`.
    Result<std::string> (*tidyBoard)(std::string_view text, int firstLine) = nullptr;
    AssistInfo (*assistInfo)(const Recording& recording) = nullptr;
    std::vector<ModeFacts> (*modes)() = nullptr;
    /// How many can play a planned match, unless its board is refused.
    Result<int> (*roomIn)(const MatchPlan& plan) = nullptr;
    Setup (*planned)(const MatchPlan& plan, const MatchTurnout& turnout) = nullptr;
    /// The names of the bots that can take a person's seat in a match.
    std::span<const std::string_view> bots;
    /// See `dailyTarget`. Null where the target is the par.
    std::int64_t (*dailyTarget)(int rulesVersion, std::int64_t par) = nullptr;
};

/// Refuses an unknown name, and lists the known ones.
Result<GameKind> gameNamed(std::string_view name);

/// Completes a requested setup with its mode's current rules and, if the mode has its own board,
/// the board for these options and this seed. A setup with an unknown game or mode is returned
/// unchanged, and is refused when it is started.
Setup currentSetup(Setup wish);

/// Returns an empty AssistInfo if the recording's game, mode or board is not recognised.
AssistInfo assistInfoOf(const Recording& recording);

/// The modes of both games.
std::vector<ModeFacts> allModes();

/// The score that players see as a Daily's target. Where there are medals, it is that of silver.
std::int64_t dailyTarget(const Ranking& daily, std::int64_t par);

/// How the rules of a score table stand to those that its mode has now.
enum class RulesAge : std::uint8_t { Earlier, Current, Newer };
RulesAge rulesAgeOf(const Ranking& ranking);

} // namespace serpentine

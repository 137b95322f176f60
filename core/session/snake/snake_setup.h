#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"
#include "core/session/snake/snake_modes.h"
#include "core/snake/rules/strength.h"

namespace serpentine::snake {

inline constexpr std::string_view gameName = "snake";
/// The newest version of the rules.
inline constexpr int newestRules = rulebook.back().version;
/// There are keys for this many people at one computer.
inline constexpr int mostPeople = 4;
inline constexpr int mostLives = 99;
inline constexpr int mostRounds = 15;

enum class BoardSize : std::uint8_t { Small, Medium, Large };

inline constexpr std::array<std::string_view, 3> boardSizeNames{"small", "medium", "large"};

/// How much fruit is out at a time, in a mode with a layout.
inline constexpr std::array<std::string_view, 3> helpingNames{"1", "3", "5"};

/// How a round of Versus is won.
enum class Contest : std::uint8_t {
    LastAlive,
    Timed, ///< The most points in a set time, in which the dead come back.
};

inline constexpr std::array<std::string_view, 2> contestNames{"last-alive", "timed"};

/// Who plays in Versus: from two to six snakes, the people first.
struct Lineup {
    int people = 1;
    int bots = 3;
    Strength strength = Strength::Medium;
    int rounds = 3; ///< Best of this many.

    friend bool operator==(Lineup, Lineup) = default;

    int snakes() const { return people + bots; }
};

/// The setup with this version of the rules and, if its mode has an arena of its own, that arena.
/// One that names no mode comes back as it is, to be refused when it is started.
Setup withRules(const Rules& rules, Setup wish);
/// The version of the rules that a new game of this mode gets. A past Daily keeps its own.
int rulesOfMode(const ModeTraits& mode, std::uint64_t seed);
/// The rules that a new game of this mode, on this arena, gets.
const Rules& currentRules(const Setup& wish);
const Rules& rulesOfNewGame(Mode mode, const Arena& arena, std::uint64_t seed = 0);

/// A new game, under today's rules, of a mode in which the player brings the arena.
Setup setupOn(const Arena& arena, Mode mode, std::uint64_t seed);
/// Like `setupOn`, for Versus. Adds start cells to an arena that has too few, if there is room.
Setup matchOn(const Arena& arena, const Lineup& lineup, std::uint64_t seed,
              Contest contest = Contest::LastAlive);

/// What a Setup says, checked.
struct ParsedSetup {
    Mode mode = Mode::Classic;
    Arena arena;
    Lineup lineup{.people = 1, .bots = 0, .rounds = 1};
    int lives = 1;
    Contest contest = Contest::LastAlive;
};

/// Refuses another game, newer rules, an unknown mode, an option that the mode lacks, and a bad or
/// unplayable arena.
Result<ParsedSetup> parseSetup(const Rules& rules, const Setup& setup);

} // namespace serpentine::snake

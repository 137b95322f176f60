#pragma once

#include <array>
#include <chrono>
#include <cstdint>

namespace serpentine::gems {

/// Every value that can differ between versions of Gems. Code reads the value that it needs, and
/// never tests the version number.
struct Rules {
    struct Points {
        int piece = 0; ///< For each piece removed, times the step of the cascade.
        int bomb = 0;  ///< For making a bomb gem; likewise `cross` and `prism`.
        int cross = 0;
        int prism = 0;
        int wear = 0; ///< For a layer of ice, a chain, or a hit that a fixed piece survives.
        int relic = 0;
        int treasure = 0;
        int spareMove = 0; ///< For each move that is left at a win.

        friend constexpr bool operator==(Points, Points) = default;
    };

    /// The thresholds for the second and the third star.
    struct Stars {
        int extraMovesForTwo = 0;   ///< In a puzzle: moves allowed beyond the shortest solution.
        int sparePercentForTwo = 0; ///< Otherwise: how much of each limit must be left.
        int sparePercentForThree = 0;

        friend constexpr bool operator==(Stars, Stars) = default;
    };

    /// How Classic's deals look after the player at first, and bring the game to an end later.
    struct Levels {
        int lastReshuffled = 0; ///< Up to this level a stuck board is reshuffled.
        /// If a move leaves the board stuck, its refill is dealt again: up to this many times at
        /// level 1, and half as many at each further level.
        int redeals = 0;
        int lastWithoutRocks = 0;
        int moreRocksPerMille = 0; ///< Rocks per 1000 pieces dealt, added at each later level.

        friend constexpr bool operator==(Levels, Levels) = default;
    };

    /// Timed's bonus for quick moves in a row.
    struct Streak {
        std::chrono::milliseconds window{};
        int points = 0; ///< Times the length of the streak.
        int longest = 0;
        /// How long the board is ablaze once the streak is at its longest.
        std::chrono::milliseconds blaze{};

        friend constexpr bool operator==(Streak, Streak) = default;
    };

    struct Duel {
        int rounds = 0;
        int movesInATurn = 0;
        int mostExtraMoves = 0; ///< In one turn. More than one makes for runaway games.
        std::chrono::milliseconds turnTime{};
        std::chrono::milliseconds extraMoveTime{};
        /// The gems that charge each of the `duelBoosters`.
        std::array<int, 3> charges{};
        int firstCharge = 0;  ///< What each side begins with, so that a booster is sure to matter.
        int magnetPoints = 0; ///< For each gem that a magnet takes from the rival's charge.

        friend constexpr bool operator==(const Duel&, const Duel&) = default;
    };

    int version = 0;
    Points points;
    /// From this step on the refill makes no more lines, so that every cascade ends.
    int firstQuietStep = 0;
    int piecesInFirstLevel = 0;
    int morePiecesEachLevel = 0;
    std::chrono::milliseconds tick{};
    int timedSeconds = 0;
    int dailyMoves = 0;
    bool variedDaily = false; ///< Each day has its own shape or obstacles, and an even target.
    /// The seed of the first Daily that this version plays. Earlier days stay as they were.
    std::uint64_t firstDaily = 0;
    int moreMoves = 0; ///< What the booster of that name adds.
    Stars stars;
    bool combos = false; ///< Any two special gems can be swapped.
    bool finale = false; ///< Spare moves and the specials left go off at the end.
    Levels levels;
    Streak streak;
    int timeGemSeconds = 0;
    int rushTimeGems = 0;     ///< In the first round, and one fewer in each further one.
    int quarryRowSeconds = 0; ///< For the first row dug, and one fewer for each further one.
    int quarryRowsPerLevel = 0;
    Duel duel;

    friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr Rules firstRules{
    .version = 1,
    .points = {.piece = 10, .bomb = 50, .cross = 100, .prism = 200},
    .firstQuietStep = 25,
    .piecesInFirstLevel = 50,
    .morePiecesEachLevel = 25,
    .tick = std::chrono::milliseconds(100),
    .timedSeconds = 60,
    .dailyMoves = 30,
    .stars = {.extraMovesForTwo = 2, .sparePercentForTwo = 10, .sparePercentForThree = 25}};

inline constexpr Rules secondRules = [] {
    Rules rules = firstRules;
    rules.version = 2;
    rules.points.wear = 20;
    rules.points.relic = 250;
    rules.points.treasure = 500;
    rules.points.spareMove = 200;
    rules.combos = true;
    rules.finale = true;
    rules.levels = {
        .lastReshuffled = 4, .redeals = 256, .lastWithoutRocks = 13, .moreRocksPerMille = 4};
    rules.streak = {.window = std::chrono::milliseconds(2500), .points = 20, .longest = 10};
    rules.timeGemSeconds = 5;
    rules.rushTimeGems = 10;
    rules.quarryRowSeconds = 20;
    rules.quarryRowsPerLevel = 3;
    rules.moreMoves = 5;
    return rules;
}();

inline constexpr Rules thirdRules = [] {
    using namespace std::chrono_literals;
    Rules rules = secondRules;
    rules.version = 3;
    rules.streak = {.window = 3s, .points = 25, .longest = 8, .blaze = 8s};
    rules.dailyMoves = 20;
    rules.variedDaily = true;
    rules.firstDaily = 2026'12'31;
    rules.duel = {.rounds = 5,
                  .movesInATurn = 2,
                  .mostExtraMoves = 1,
                  .turnTime = 30s,
                  .extraMoveTime = 10s,
                  .charges = {6, 9, 5},
                  .firstCharge = 3,
                  .magnetPoints = 3};
    return rules;
}();

/// Every version, oldest first. Stored games depend on the released ones, which never change.
inline constexpr auto rulebook = std::to_array({firstRules, secondRules, thirdRules});

struct Design;

/// The rules that a design is played under: those that it asks for, or later ones if it has
/// something that they lack. The design's file format is at least that version.
const Rules& oldestRulesFor(const Design& design);

} // namespace serpentine::gems

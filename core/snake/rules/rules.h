#pragma once

#include "core/snake/rules/arena.h"

#include <array>

namespace serpentine::snake {

/// Every value that can differ between versions of Snake. Code reads the value that it needs, and
/// never tests the version number.
struct Rules {
    /// What eating an item does.
    struct Meal {
        int growth = 0; ///< In cells.
        int points = 0;
        int fruit = 0;     ///< Toward the goal, and a quicker pace.
        int shrinkage = 0; ///< In cells.
        int slowTicks = 0;
    };

    /// In microseconds a cell.
    struct Pace {
        int first = 0;   ///< Before any fruit.
        int fastest = 0; ///< The limit that is approached as fruit is eaten.
    };

    struct Daily {
        Size size;
        int fewestPieces = 0; ///< Wall pieces in each quarter of the arena.
        int mostPieces = 0;
        Bonuses bonuses;
        int mostVariants = 0;
        /// With a limit, every day is as long, has one mild variant, and has medals in place of
        /// par.
        int stepLimit = 0;
        std::uint64_t firstDay = 0; ///< Earlier days keep the arenas of earlier rules.
    };

    /// Safety margins that give a player time to react to hazards that appear during play.
    struct Warning {
        int around = 0; ///< Nothing deadly appears within this many steps of a head,
        int ahead = 0;  ///< or within this many straight ahead of it.
        int rest = 0;   ///< Grace ticks after a head is relocated, or a door shuts.
    };

    struct Motion {
        int patrolTicks = 0; ///< For one cell.
        int flightTicks = 0;
        int cellsPerStoneTick = 0; ///< A statue stands longer on a larger arena,
        int longestStoneTicks = 0; ///< up to this.
    };

    struct Rivalry {
        int mostMorsels = 0; ///< The most morsels that a dead snake leaves.
        int comebackTicks = 0;
        int timedSeconds = 0;  ///< Of a timed round.
        int botsOnlyTicks = 0; ///< How long a round may go on after the last human player dies.
        bool endsWhenPeopleHaveLost = false; ///< Bots do not settle a match among themselves.
    };

    int version = 0;
    std::array<Meal, 8> meals{}; ///< By Item.
    int shortestBonusWait = 0;   ///< In ticks.
    int longestBonusWait = 0;
    std::array<Pace, 3> paces{}; ///< By Speed.
    int halfwayFruit = 0;        ///< The fruit per snake at which half of the speed-up is reached.
    int slowedPercent = 0;       ///< Of a tick's usual length.
    int mostQueuedTurns = 0;
    int mostDeciders = 0; ///< Extra rounds that a level match may take before it counts as drawn.
    int campaignLives = 0;
    std::array<Size, 3> boardSizes{}; ///< Small, medium and large.
    Daily daily;
    Warning warning;
    Motion motion;
    Rivalry rivalry;

    constexpr const Meal& mealOf(Item item) const { return table::rowOf(meals, item); }
};

inline constexpr Rules firstRules{
    .version = 1,
    .meals = {{{.growth = 1, .points = 1, .fruit = 1},
               {.growth = 1, .points = 5},
               {.shrinkage = 5},
               {.slowTicks = 40}}},
    .shortestBonusWait = 30,
    .longestBonusWait = 80,
    .paces = {{{230'000, 110'000}, {165'000, 72'000}, {110'000, 52'000}}},
    .halfwayFruit = 40,
    .slowedPercent = 150,
    .mostQueuedTurns = 3,
    .mostDeciders = 5,
    .campaignLives = 3,
    .boardSizes = {{{16, 12}, {24, 16}, {36, 24}}},
    .daily = {.size = {30, 20},
              .fewestPieces = 3,
              .mostPieces = 4,
              .bonuses = {.golden = true, .shrink = true, .slowDown = true}}};

/// Adds variants, doors, patrols, rivals and aims, and lets Versus bots play on after humans die.
inline constexpr Rules secondRules = [] {
    Rules rules = firstRules;
    rules.version = 2;
    rules.meals[static_cast<std::size_t>(Item::Morsel)] = rules.mealOf(Item::Fruit);
    rules.daily.mostVariants = 2;
    rules.warning = {.around = 3, .ahead = 6, .rest = 3};
    rules.motion = {
        .patrolTicks = 2, .flightTicks = 2, .cellsPerStoneTick = 5, .longestStoneTicks = 150};
    rules.rivalry = {
        .mostMorsels = 12, .comebackTicks = 15, .timedSeconds = 60, .botsOnlyTicks = 600};
    return rules;
}();

/// Makes the Dailies alike, and ends a match once no person can win it.
inline constexpr Rules thirdRules = [] {
    Rules rules = secondRules;
    rules.version = 3;
    rules.daily.size = {24, 18};
    rules.daily.fewestPieces = 2;
    rules.daily.mostPieces = 2;
    rules.daily.bonuses = {.golden = true, .slowDown = true};
    rules.daily.stepLimit = 500;
    rules.daily.firstDay = 2027'01'01;
    rules.rivalry.endsWhenPeopleHaveLost = true;
    return rules;
}();

/// Every version, oldest first. Stored games depend on the released ones, which never change.
inline constexpr auto rulebook = std::to_array({firstRules, secondRules, thirdRules});

/// The oldest rules that support everything that an arena uses.
const Rules& oldestRulesFor(const Arena& arena);

} // namespace serpentine::snake

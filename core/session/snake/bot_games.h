#pragma once

#include "core/snake/rules/strength.h"
#include "core/snake/rules/world.h"

#include <functional>

/// Whole games by bots, played as the window would play them. Each depends on its arguments alone,
/// so any number can run on as many threads.
namespace serpentine::snake {

class SnakeSession;

struct BotGameOptions {
    /// Without one, the autopilot plays.
    std::optional<Strength> strength;
    bool seesThroughFog = false;
    std::int64_t mostSteps = 20'000;
    /// Asked before every step; true ends the game there.
    std::function<bool()> cancelled;
};

struct BotGame {
    bool won = false; ///< The goal was met, or the board filled.
    int score = 0;
    std::int64_t steps = 0;
    std::optional<Cell> death; ///< Where the head was when it crashed.

    friend bool operator==(const BotGame&, const BotGame&) = default;
};

/// Plays one life on an arena. An unplayable arena gives a game of zero steps.
BotGame botGame(const Rules& rules, const Arena& arena, std::uint64_t seed,
                const BotGameOptions& options = {});

struct BotRound {
    std::optional<int> winner; ///< A place in `bots`; nothing for a draw.
    std::int64_t steps = 0;
};

/// One round of Versus under today's rules, on a playable arena with a start for each bot. The bots
/// move on by one seat for each `game`, so that a series is fair.
BotRound botRound(const Arena& arena, std::span<const Strength> bots, std::uint64_t seed,
                  int game = 0);

/// Plays a game to its end, with the autopilot in the first seat. It stops short if the bots stall,
/// or if the recording would outgrow the limits of a replay.
void autoplay(SnakeSession& session);

} // namespace serpentine::snake

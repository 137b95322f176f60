#pragma once

#include "core/snake/strength.h"
#include "core/snake/world.h"

#include <functional>

namespace serpentine::snake {

struct BotGameOptions {
    /// One bot for each of the arena's first starts. More than one play until one is left.
    int snakes = 1;
    /// Without one, a lone snake is flown by the autopilot and rivals are Hard.
    std::optional<Strength> strength;
    std::int64_t mostSteps = 20'000;
    /// Asked before every step; true ends the game there.
    std::function<bool()> cancelled;
};

struct BotGame {
    bool won = false; ///< The goal was met, or the board filled.
    int score = 0;    ///< Of the best snake.
    std::int64_t steps = 0;
    std::vector<Cell> deaths; ///< Where each head was when it crashed.

    friend bool operator==(const BotGame&, const BotGame&) = default;
};

/// One life on an arena, played by bots; on an unplayable one, no steps. The result depends on the
/// arguments alone, so games can run on any number of threads.
BotGame botGame(const Arena& arena, std::uint64_t seed, const BotGameOptions& options = {});
BotGame botGameUnder(const Rules& rules, const Arena& arena, std::uint64_t seed,
                     const BotGameOptions& options = {});

struct BotRound {
    std::optional<int> winner; ///< The seat of the last one alive.
    std::int64_t steps = 0;
};

/// One round of Versus on a playable arena with a start for each seat.
BotRound botRound(const Arena& arena, std::span<const Strength> seats, std::uint64_t seed);
/// The same, with the bots moved on by one seat for each game. The winner is a place in `bots`.
BotRound roundInRotation(const Arena& arena, std::span<const Strength> bots, int game,
                         std::uint64_t seed);

/// Notices bots that would play for ever: they circle without eating, as when the only fruit lies
/// in a dead end, or eat without getting anywhere, as when a bonus keeps shrinking them.
class StallWatch {
public:
    /// Call it once a tick.
    bool hasStalled(const World& world);

private:
    int fruit_ = 0;
    int longest_ = 0;
    std::int64_t fedAt_ = 0;
    std::int64_t gainedAt_ = 0;
};

} // namespace serpentine::snake

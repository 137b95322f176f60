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

/// Notices bots that circle for ever, as they do when the only fruit lies in a dead end.
class StallWatch {
public:
    /// Call it once a tick.
    bool hasStalled(const World& world);

private:
    int fruit_ = 0;
    std::int64_t fedAt_ = 0;
};

} // namespace serpentine::snake

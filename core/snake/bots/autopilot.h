#pragma once

#include "core/snake/bots/bot.h"
#include "core/snake/bots/route_planner.h"

namespace serpentine::snake {

/// Plays alone. It fills any open board with an even number of cells, and never dies there; on
/// other arenas it is the strongest bot. It can join a game at any point.
class Autopilot {
public:
    Autopilot(const Terrain& terrain, std::uint64_t seed)
        : streets_(Streets::over(terrain)), bot_(Strength::Hard, seed) {}

    /// The heading for the next step of the world's first snake.
    Direction choose(const World& world);

private:
    std::optional<Spot> nextOnStreets(const World& world);

    std::optional<Streets> streets_;
    Bot bot_;
    Route route_; ///< The rest of the planned route, last step first.
    Spot expectedHead_ = Terrain::blocked;
    int expectedLength_ = 0;
};

} // namespace serpentine::snake

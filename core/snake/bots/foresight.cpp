#include "core/snake/bots/foresight.h"

#include "core/snake/bots/ways.h"

#include <algorithm>

namespace serpentine::snake {

bool Foresight::survives(const World& world, int snake, Direction heading) {
    constexpr std::size_t plies = 12;
    constexpr int mostNodes = 200;
    // Skip huge arenas: copying them costs too much, and they have room to spare.
    constexpr int largestArea = 64 * 64;
    if (world.terrain().size().area() > largestArea)
        return true;
    line_.resize(plies + 1, world);
    line_.front() = world;
    line_.front().hideFutureSpawns();
    nodesLeft_ = mostNodes;
    return lasts(0, snake, heading);
}

bool Foresight::lasts(std::size_t ply, int snake, Direction heading) {
    if (nodesLeft_-- <= 0)
        return false;
    World& next = line_[ply + 1];
    next = line_[ply];
    for (int other = 0; other < std::ssize(next.snakes()); ++other)
        next.turn(other, other == snake ? heading : *Ways(next, other).begin());
    next.tick();
    if (!next.snakes()[snake].alive)
        return false;
    return next.isWon() || ply + 2 == line_.size() ||
           std::ranges::any_of(Ways(next, snake),
                               [&](Direction way) { return lasts(ply + 1, snake, way); });
}

} // namespace serpentine::snake

#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// Simulates steps on copies of the world, and so sees what a flood fill cannot: a patrol that
/// closes in, a tail that turns to stone, a reflection that gets in the way.
class Foresight {
public:
    /// Whether some way of going on from this step lasts a dozen ticks, as far as a small budget
    /// of nodes can tell. Other snakes go straight on while they can.
    bool survives(const World& world, int snake, Direction heading);

private:
    bool lasts(std::size_t ply, int snake, Direction heading);

    std::vector<World> line_; ///< The world at each ply; a member so that its memory is reused.
    int nodesLeft_ = 0;
};

} // namespace serpentine::snake

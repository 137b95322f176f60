#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// The headings that do not crash at once, straight on first. If all crash, just the current one.
class Ways {
public:
    Ways(const World& world, int snake) {
        const Snake& self = world.snakes()[snake];
        const Direction ahead = self.body.front().heading;
        for (const Direction way : {ahead, turnedLeft(ahead), turnedRight(ahead)}) {
            if (self.alive && self.resting == 0 && world.isClearNext(world.step(snake, way)))
                ways_[count_++] = way;
        }
        if (count_ == 0)
            ways_[count_++] = self.heading;
    }

    auto begin() const { return ways_.begin(); }
    auto end() const { return ways_.begin() + count_; }

private:
    std::array<Direction, 3> ways_{};
    int count_ = 0;
};

} // namespace serpentine::snake

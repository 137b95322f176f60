#include "core/snake/bots/stall_watch.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace serpentine::snake {

bool StallWatch::hasStalled(const World& world) {
    constexpr std::int64_t mostHungryLaps = 8;
    constexpr std::int64_t mostLapsAtOneLength = 160;
    const Arena& arena = world.field().arena();
    int fruit = 0;
    int length = 0;
    // An arena's rivals may eat for ever, so only the player's progress counts there.
    for (const Snake& snake :
         world.snakes() | std::views::take(arena.rivals > 0 ? 1 : mostSnakes)) {
        fruit += snake.fruit;
        length = std::max(length, snake.length());
    }
    if (world.ticks() == 0)
        *this = {};
    if (std::exchange(fruit_, fruit) != fruit)
        fedAt_ = world.ticks();
    if (length > longest_ || (fedAt_ == world.ticks() && fruit < arena.fruitGoal))
        gainedAt_ = world.ticks();
    longest_ = std::max(longest_, length);
    const int lap = world.terrain().room();
    return arena.stepLimit == 0 && (world.ticks() - fedAt_ > mostHungryLaps * lap ||
                                    world.ticks() - gainedAt_ > mostLapsAtOneLength * lap);
}

} // namespace serpentine::snake

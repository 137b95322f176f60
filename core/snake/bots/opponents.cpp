#include "core/snake/bots/opponents.h"

namespace serpentine::snake {

std::optional<int> nearestOpponent(const World& world, int snake) {
    const auto gapTo = [&](int other) {
        return world.terrain().gapBetween(world.snakes()[snake].head(),
                                          world.snakes()[other].head());
    };
    std::optional<int> nearest;
    for (int index = 0; const Snake& other : world.snakes()) {
        if (index != snake && other.alive && !other.isReflection &&
            (!nearest || gapTo(index) < gapTo(*nearest)))
            nearest = index;
        ++index;
    }
    return nearest;
}

bool opponentCanEnter(const World& world, int snake, Spot spot) {
    for (int index = 0; index < std::ssize(world.snakes()); ++index) {
        const Snake& rival = world.snakes()[index];
        if (index == snake || !rival.alive || rival.partner == snake)
            continue;
        for (const Direction heading : allDirections)
            if (world.step(index, heading) == spot)
                return true;
    }
    return false;
}

} // namespace serpentine::snake

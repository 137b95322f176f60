#include "core/snake/checks/match_arena.h"

#include "core/snake/bots/territory.h"
#include "core/snake/rules/world.h"

#include <algorithm>

namespace serpentine::snake {

Arena asMatchArena(Arena arena) {
    arena.fruitGoal = 0;
    arena.aim = Aim::Fruit;
    arena.stepLimit = 0;
    arena.rivals = 0;
    arena.variants = arena.variants.without({Variant::Mirror, Variant::Peaceful});
    return arena;
}

int Fairness::percent() const {
    const auto [least, most] = std::ranges::minmax(ground);
    return 100 * least / std::max(most, 1);
}

bool Fairness::isFair() const {
    constexpr int leastPercent = 70;
    return !doomed && percent() >= leastPercent;
}

Fairness fairnessOf(const Arena& arena) {
    constexpr int stepsToReact = 3;
    Arena bare = asMatchArena(arena);
    bare.variants = {};
    World world(oldestRulesFor(bare), bare, static_cast<int>(arena.starts.size()), 0);
    Fairness fairness;
    Territory territory;
    for (const Claim& claim : territory.share(world.field(), world.terrain().room()))
        fairness.ground.push_back(claim.cells);
    while (world.ticks() < stepsToReact)
        world.tick();
    if (const auto dead = std::ranges::find(world.snakes(), false, &Snake::alive);
        dead != world.snakes().end())
        fairness.doomed = dead - world.snakes().begin();
    return fairness;
}

} // namespace serpentine::snake

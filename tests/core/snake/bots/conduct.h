#pragma once

#include "core/snake/bots/bot.h"
#include "core/snake/checks/starts.h"
#include "core/snake/rules/stock_arenas.h"

/// Measures how rivals play, in rounds of two snakes on 20x14 and on seeds that were not tuned on.
namespace serpentine::snake {

/// Counts of what the first of two snakes did.
struct Conduct {
    int steps = 0;
    int fruit = 0;
    int nearAHead = 0;
    int cutsAcross = 0;
    int atTheEdge = 0;
    int turns = 0;
    int inTheMiddle = 0;

    void note(const World& world, Direction next) {
        const Terrain& terrain = world.terrain();
        const auto [width, height] = terrain.size();
        const Cell head = world.snakes()[0].head();
        const Snake& other = world.snakes()[1];
        const Cell ahead = neighbour(other.head(), other.heading);
        const int fromSide = std::min(head.x, width - 1 - head.x);
        const int fromTop = std::min(head.y, height - 1 - head.y);
        ++steps;
        nearAHead += terrain.gapBetween(head, other.head()) <= 4 ? 1 : 0;
        cutsAcross += head == ahead || head == neighbour(ahead, other.heading) ? 1 : 0;
        atTheEdge += fromSide == 0 || fromTop == 0 ? 1 : 0;
        turns += next != world.snakes()[0].heading ? 1 : 0;
        inTheMiddle += fromSide >= width / 4 && fromTop >= height / 4 ? 1 : 0;
    }

    double percent(int Conduct::* count) const { return 100.0 * this->*count / steps; }
};

/// Plays until a snake dies or a round between bots would end. `watch` sees each choice of `first`,
/// and returns whether to go on.
template <typename Watch>
World roundOfTwo(int round, Strength first, std::optional<Rival> firstRival, Strength second,
                 std::optional<Rival> secondRival, Watch watch) {
    const std::uint64_t seed = 1'000'000 + static_cast<std::uint64_t>(round);
    Arena arena = *withStarts(openArena({20, 14}, static_cast<Edges>(round % 2)), 2);
    arena.fruitCount = 2;
    if (round / 2 % 2 == 1)
        std::ranges::reverse(arena.starts);
    World world(thirdRules, arena, 2, seed);
    Bot bot(first, seed, firstRival);
    Bot other(second, seed, secondRival);
    while (world.survivors() == 2 && world.ticks() < thirdRules.rivalry.botsOnlyTicks) {
        const Direction next = bot.choose(world, 0);
        if (!watch(world, next))
            break;
        world.turn(1, other.choose(world, 1));
        world.turn(0, next);
        world.tick();
    }
    return world;
}

/// Against Medium with no habit, for so many steps in all.
inline Conduct conductOf(Rival rival, Strength strength, int steps) {
    Conduct conduct;
    const auto note = [&](const World& world, Direction next) {
        conduct.note(world, next);
        return conduct.steps < steps;
    };
    for (int round = 0; conduct.steps < steps; ++round) {
        const World end = roundOfTwo(round, strength, rival, Strength::Medium, {}, note);
        conduct.fruit += end.snakes()[0].fruit;
    }
    return conduct;
}

/// The rounds that are won at this strength, where each rival in turn meets itself one level down.
inline int winsOverLevelBelow(Strength strength, int rounds) {
    const auto below = static_cast<Strength>(static_cast<int>(strength) - 1);
    const auto standing = [](const Snake& snake) { return snake.alive ? snake.score : -1; };
    int wins = 0;
    for (int round = 0; round < rounds; ++round) {
        const Rival rival = rivalAfter(Rival::Munch, round);
        const World end =
            roundOfTwo(round, strength, rival, below, rival, [](const auto&...) { return true; });
        wins += standing(end.snakes()[0]) > standing(end.snakes()[1]) ? 1 : 0;
    }
    return wins;
}

} // namespace serpentine::snake

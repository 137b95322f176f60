#include "core/snake/bot.h"
#include "core/snake/starts.h"
#include "core/snake/stock_arenas.h"
#include "core/snake/streets.h"

#include <benchmark/benchmark.h>

#include <algorithm>

using namespace serpentine;
using namespace serpentine::snake;

namespace {

constexpr Size largeArena{92, 66};

/// A tick of a snake of the given length, which tours the board and never meets the fruit.
void snakeTick(benchmark::State& state) {
    Arena arena = openArena(largeArena, Edges::Solid);
    arena.startLength = static_cast<int>(state.range(0));
    std::ranges::fill(arena.tiles, Tile::Barren);
    World world(arena, 1, 1);
    const Terrain& terrain = world.terrain();
    const Streets streets = *Streets::over(terrain);
    Grid<Direction> tour(largeArena);
    for (const Cell cell : tour.cells())
        for (const Direction heading : allDirections)
            if (terrain.step(terrain.spotOf(cell), heading) == streets.onTour(terrain.spotOf(cell)))
                tour[cell] = heading;

    const auto step = [&] {
        world.turn(0, tour[world.snakes().front().head()]);
        world.tick();
    };
    while (world.ticks() < arena.startLength)
        step();
    for ([[maybe_unused]] const auto iteration : state)
        step();
    state.counters["length"] = world.snakes().front().length();
}
BENCHMARK(snakeTick)->Arg(99)->Arg(990);

/// All that five Hard bots do in a tick. The round starts again when one of them dies.
void snakeFiveHardBots(benchmark::State& state) {
    constexpr int bots = 5;
    Arena arena = *withStarts(openArena(largeArena, Edges::Wrap), bots);
    arena.fruitCount = 4;
    std::uint64_t seed = 0;
    World world(arena, bots, seed);
    Bot bot(Strength::Hard, seed);
    for ([[maybe_unused]] const auto iteration : state) {
        if (world.survivors() < bots)
            world = World(arena, bots, ++seed);
        for (int snake = 0; snake < bots; ++snake)
            world.turn(snake, bot.choose(world, snake));
        world.tick();
    }
}
BENCHMARK(snakeFiveHardBots)->Unit(benchmark::kMillisecond);

} // namespace

#include "core/session/snake/bot_games.h"
#include "core/session/snake/daily_targets.h"
#include "core/snake/bots/bot.h"
#include "core/snake/bots/streets.h"
#include "core/snake/checks/starts.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/bots/conduct.h"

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
    World world(oldestRulesFor(arena), arena, 1, 1);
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

/// A tick under one variant, meals and all: a Hard bot's game is played again from its headings,
/// starting where the snake has uncoiled to the given length.
void snakeVariantTick(benchmark::State& state) {
    constexpr int ticks = 400;
    const auto variant = static_cast<Variant>(state.range(0));
    Arena arena = openArena({128, 128}, Edges::Wrap);
    arena.startLength = static_cast<int>(state.range(1));
    arena.fruitCount = 40;
    arena.variants = {variant};
    Bot bot(Strength::Hard, 1);
    std::optional<World> start;
    std::vector<Direction> headings;
    for (std::uint64_t seed = 1; std::ssize(headings) < ticks; ++seed) {
        headings.clear();
        for (World world(oldestRulesFor(arena), arena, 1, seed);
             world.survivors() > 0 && std::ssize(headings) < ticks; world.tick()) {
            if (headings.empty())
                start = world;
            world.turn(0, bot.choose(world, 0));
            if (world.snakes().front().length() >= arena.startLength)
                headings.push_back(world.snakes().front().heading);
        }
    }
    World world = *start;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        world = *start;
        state.ResumeTiming();
        for (const Direction heading : headings) {
            world.turn(0, heading);
            world.tick();
        }
    }
    state.SetItemsProcessed(state.iterations() * ticks);
    state.SetLabel(arena.variants.text());
    state.counters["meals"] = world.snakes().front().fruit - start->snakes().front().fruit;
}
BENCHMARK(snakeVariantTick)
    ->ArgsProduct({benchmark::CreateDenseRange(0, variantNames.size() - 1, 1), {99, 990}})
    ->Unit(benchmark::kMicrosecond);

/// A hundred rounds on 24x16, on seeds that neither was tuned on.
void snakeExpertAgainstHard(benchmark::State& state) {
    Arena arena = *withStarts(openArena({24, 16}, static_cast<Edges>(state.range(0))), 2);
    int game = 0;
    std::int64_t ticks = 0;
    std::array<int, 3> results{};
    for ([[maybe_unused]] const auto iteration : state) {
        const BotRound round =
            botRound(arena, std::array{Strength::Expert, Strength::Hard}, 1'000'000 + game, game);
        ++results[round.winner.value_or(2)];
        ticks += round.steps;
        ++game;
    }
    state.SetItemsProcessed(ticks);
    state.counters["expert"] = results[0];
    state.counters["hard"] = results[1];
    state.counters["drawn"] = results[2];
}
BENCHMARK(snakeExpertAgainstHard)->Arg(0)->Arg(1)->Iterations(100)->Unit(benchmark::kMillisecond);

/// How one rival plays at one strength, in percent of its steps.
void snakeHabits(benchmark::State& state) {
    const auto strength = static_cast<Strength>(state.range(0));
    const auto rival = static_cast<Rival>(state.range(1));
    Conduct conduct;
    for ([[maybe_unused]] const auto iteration : state)
        conduct = conductOf(rival, strength, 10'000);
    state.SetLabel(std::string(table::rowOf(strengthNames, strength)) + ' ' +
                   std::string(table::rowOf(rivalNames, rival)));
    state.counters["fruit"] = conduct.percent(&Conduct::fruit);
    state.counters["near"] = conduct.percent(&Conduct::nearAHead);
    state.counters["across"] = conduct.percent(&Conduct::cutsAcross);
    state.counters["edge"] = conduct.percent(&Conduct::atTheEdge);
    state.counters["turns"] = conduct.percent(&Conduct::turns);
    state.counters["middle"] = conduct.percent(&Conduct::inTheMiddle);
}
BENCHMARK(snakeHabits)
    ->ArgsProduct({benchmark::CreateDenseRange(0, strengthNames.size() - 1, 1),
                   benchmark::CreateDenseRange(0, rivalNames.size() - 1, 1)})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

/// A hundred rounds of rivals against themselves one level down.
void snakeRivalLevels(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["won"] = winsOverLevelBelow(static_cast<Strength>(state.range(0)), 100);
}
BENCHMARK(snakeRivalLevels)->DenseRange(1, 3)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Works out the targets of each day of three years, and has Hard play the day's game.
void snakeDailyTargets(benchmark::State& state) {
    using namespace std::chrono;
    std::vector<int> silvers;
    int golds = 0;
    for (sys_days date = 2028y / 1 / 1; [[maybe_unused]] const auto iteration : state) {
        const year_month_day parts(date);
        const std::uint64_t day = static_cast<unsigned>(static_cast<int>(parts.year())) * 10'000 +
                                  static_cast<unsigned>(parts.month()) * 100 +
                                  static_cast<unsigned>(parts.day());
        const auto [bronze, silver, gold] = targetsFor(dailyPar(thirdRules, day));
        state.PauseTiming();
        silvers.push_back(silver);
        golds += botGame(thirdRules, dailyArena(thirdRules, day), day).score >= gold ? 1 : 0;
        date += days(1);
        state.ResumeTiming();
    }
    std::ranges::sort(silvers);
    state.counters["least"] = silvers.front();
    state.counters["median"] = silvers[silvers.size() / 2];
    state.counters["most"] = silvers.back();
    state.counters["golds"] = golds;
}
BENCHMARK(snakeDailyTargets)->Iterations(1096)->Unit(benchmark::kMillisecond);

/// All that five Hard bots do in a tick. The round starts again when one of them dies.
void snakeFiveHardBots(benchmark::State& state) {
    constexpr int bots = 5;
    Arena arena = *withStarts(openArena(largeArena, Edges::Wrap), bots);
    arena.fruitCount = 4;
    std::uint64_t seed = 0;
    World world(oldestRulesFor(arena), arena, bots, seed);
    Bot bot(Strength::Hard, seed);
    for ([[maybe_unused]] const auto iteration : state) {
        if (world.survivors() < bots)
            world = World(oldestRulesFor(arena), arena, bots, ++seed);
        for (int snake = 0; snake < bots; ++snake)
            world.turn(snake, bot.choose(world, snake));
        world.tick();
    }
}
BENCHMARK(snakeFiveHardBots)->Unit(benchmark::kMillisecond);

} // namespace

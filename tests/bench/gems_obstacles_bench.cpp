#include "core/gems/formats/design_text.h"
#include "core/gems/search/bot.h"
#include "core/gems/search/solver.h"
#include "tests/core/gems/stored_boards.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace serpentine::gems {
namespace {

/// Processor time for each of so many things done.
template <typename Work>
double timeForEach(Work work) {
    const std::clock_t start = std::clock();
    const auto count = static_cast<double>(work());
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / count;
}

/// Short games from one start, so that the obstacles are still there.
double timeOfAMove(const Design& design, Random& random) {
    return timeForEach([&] {
        const engine::SmallEngine start(oldestRulesFor(design), design, random.next());
        int moves = 0;
        for (int game = 0; game < 2000; ++game) {
            engine::SmallEngine played = start;
            played.dealer().reseed(random.next());
            for (int move = 0; move < 10; ++move, ++moves) {
                const auto swaps = played.swaps();
                if (!swaps.any())
                    break;
                benchmark::DoNotOptimize(played.play(swaps[random.below(swaps.size())]));
            }
        }
        return moves;
    });
}

void engineWithObstacles(benchmark::State& state) {
    const Design full{
        .cells = *parsePicture(LineReader("?= u= ?= ?= ?= ?= u= ?=\n?= ?= ?= ?= ?= ?= ?= ?=\n"
                                          "?= ?= ?&= ?= ?= ?&= ?= ?=\nc3= ?= ?= ?= ?= ?= ?= c3=\n"
                                          "?= ?= ?= ?&= ?&= ?= ?= ?=\n?&= ?= ?= ?= ?= ?= ?= ?&=\n"
                                          "m= ?= c2= ?= ?= c2= ?= m=\nm= m= e3= $= $= e3= m= m="))};
    Random random;
    double plain = 0;
    double obstructed = 0;
    for ([[maybe_unused]] auto round : state) {
        plain += timeOfAMove({}, random);
        obstructed += timeOfAMove(full, random);
    }
    state.counters["share_of_plain_speed"] = plain / obstructed;
}

/// For each move tried, over the shipped puzzles of each version.
void solverWithObstacles(benchmark::State& state) {
    const auto puzzles = shippedBoards("puzzles");
    const auto timeUnder = [&puzzles](const Rules& rules) {
        return timeForEach([&] {
            std::int64_t nodes = 0;
            for (const ShippedBoard& puzzle : puzzles)
                nodes += oldestRulesFor(puzzle.design) == rules ? solve(puzzle.design).nodes : 0;
            return nodes;
        });
    };
    double plain = 0;
    double obstructed = 0;
    for ([[maybe_unused]] auto round : state) {
        plain += timeUnder(firstRules);
        obstructed += timeUnder(secondRules);
    }
    state.counters["share_of_plain_speed"] = plain / obstructed;
}

/// Games of 30 moves, on seeds that it was not tuned on.
void strongBot(benchmark::State& state) {
    constexpr int moves = 30;
    std::uint64_t seed = 1'000'000;
    double strong = 0;
    double best = 0;
    double seconds = 0;
    for ([[maybe_unused]] auto round : state) {
        seconds += timeForEach([&] {
            strong += static_cast<double>(
                autoplay(Bot::Strong, firstRules, SpecialGems::Full, moves, seed).score);
            return moves;
        });
        best += static_cast<double>(
            autoplay(Bot::Best, firstRules, SpecialGems::Full, moves, seed++).score);
    }
    state.counters["times_the_score"] = strong / best;
    state.counters["ms_per_move"] = {1000 * seconds, benchmark::Counter::kAvgIterations};
}

BENCHMARK(engineWithObstacles)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(solverWithObstacles)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(strongBot)->Iterations(1000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine::gems

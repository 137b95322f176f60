#include "core/gems/search/generator.h"
#include "core/gems/search/solver.h"
#include "tests/core/gems/rules/reference_rules.h"
#include "tests/core/gems/stored_boards.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace serpentine::gems {
namespace {

/// Times the solver, then breadth-first search on the reference rules, over every shipped puzzle.
void solverAgainstReference(benchmark::State& state) {
    const auto puzzles = shippedBoards("puzzles");
    std::vector<int> lengths;
    const std::clock_t start = std::clock();
    for ([[maybe_unused]] auto round : state) {
        lengths.clear();
        for (const ShippedBoard& puzzle : puzzles)
            lengths.push_back(static_cast<int>(solve(puzzle.design).moves.size()));
    }
    const std::clock_t solved = std::clock();
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        if (referenceShortest(puzzles[index].design) != lengths[index])
            state.SkipWithError("The two searches disagree.");
    state.counters["times_faster"] = static_cast<double>(std::clock() - solved) *
                                     static_cast<double>(state.iterations()) /
                                     static_cast<double>(solved - start);
}

void puzzleGenerator(benchmark::State& state) {
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(
            generatePuzzle(rulebook.back(), static_cast<int>(state.range(0)), seed++));
}

BENCHMARK(solverAgainstReference)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(puzzleGenerator)->Arg(6)->Arg(10)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine::gems

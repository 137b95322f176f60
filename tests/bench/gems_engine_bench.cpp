#include "core/gems/search/bot.h"
#include "tests/core/gems/rules/reference_rules.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace serpentine::gems {
namespace {

constexpr std::int64_t movesPerGame = 10'000;

/// The loop of `serpentine-cli autoplay --game gems`.
void gemsAutoplay(benchmark::State& state, Bot bot, SpecialGems specials) {
    std::uint64_t seed = 0;
    double removed = 0;
    for ([[maybe_unused]] auto round : state)
        removed += static_cast<double>(
            autoplay(bot, rulebook.back(), specials, movesPerGame, seed++).gemsRemoved);
    const auto moves = static_cast<double>(state.iterations() * movesPerGame);
    state.counters["moves"] = {moves, benchmark::Counter::kIsRate};
    state.counters["gems_per_move"] = removed / moves;
}

/// Random moves by the engine and by the plain rules of the tests, which scan a grid of cells.
void engineAgainstReference(benchmark::State& state) {
    constexpr int fewerBy = 100;
    const Design design{.cells = Board(firstRules, {}, 1).pieces(), .specials = SpecialGems::None};
    std::clock_t engine = 0;
    std::clock_t plain = 0;
    Random random;
    ReferenceBoard board(design, random.next());
    for ([[maybe_unused]] auto round : state) {
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(
            autoplay(Bot::Random, firstRules, design.specials, movesPerGame, random.next()));
        const std::clock_t between = std::clock();
        for (int played = 0; played < movesPerGame / fewerBy; ++played) {
            if (const std::vector<Move> moves = board.moves(); moves.empty())
                board = ReferenceBoard(design, random.next());
            else
                board.play(random.pick(moves));
        }
        engine += between - start;
        plain += std::clock() - between;
    }
    state.counters["times_faster"] =
        fewerBy * static_cast<double>(plain) / static_cast<double>(engine);
}

/// What a move costs in the window, where it is written down for the scene.
void gemsMoveWithEvents(benchmark::State& state, int side) {
    Game game(firstRules, {.cells = Grid<Piece>({side, side}, {Kind::Dealt})}, 1);
    Random random;
    Turn turn;
    for ([[maybe_unused]] auto round : state) {
        const std::vector<Move> moves = game.board().moves();
        game.play(random.pick(moves), &turn);
    }
}

BENCHMARK_CAPTURE(gemsAutoplay, random_none, Bot::Random, SpecialGems::None);
BENCHMARK_CAPTURE(gemsAutoplay, random_full, Bot::Random, SpecialGems::Full);
BENCHMARK_CAPTURE(gemsAutoplay, best_full, Bot::Best, SpecialGems::Full);
BENCHMARK(engineAgainstReference)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gemsMoveWithEvents, 8x8, 8);
BENCHMARK_CAPTURE(gemsMoveWithEvents, 16x16, largestSide);

} // namespace
} // namespace serpentine::gems

#include "core/gems/bot.h"

#include <benchmark/benchmark.h>

namespace serpentine::gems {
namespace {

constexpr std::int64_t movesPerGame = 10'000;

/// The loop of `serpentine-cli autoplay --game gems`.
void gemsAutoplay(benchmark::State& state, Bot bot, RuleSet rules) {
    std::uint64_t seed = 0;
    double removed = 0;
    for ([[maybe_unused]] auto round : state)
        removed += static_cast<double>(autoplay(bot, rules, movesPerGame, seed++).gemsRemoved);
    const auto moves = static_cast<double>(state.iterations() * movesPerGame);
    state.counters["moves"] = {moves, benchmark::Counter::kIsRate};
    state.counters["gems_per_move"] = removed / moves;
}

/// What a move costs in the window, where it is written down for the scene.
void gemsMoveWithEvents(benchmark::State& state, int side) {
    Game game({.cells = Grid<Piece>({side, side}, {Kind::Dealt})}, 1);
    Random random;
    Turn turn;
    for ([[maybe_unused]] auto round : state) {
        const std::vector<Move> moves = game.board().moves();
        game.play(random.pick(moves), &turn);
    }
}

BENCHMARK_CAPTURE(gemsAutoplay, random_none, Bot::Random, RuleSet::None);
BENCHMARK_CAPTURE(gemsAutoplay, random_full, Bot::Random, RuleSet::Full);
BENCHMARK_CAPTURE(gemsAutoplay, best_full, Bot::Best, RuleSet::Full);
BENCHMARK_CAPTURE(gemsMoveWithEvents, 8x8, 8);
BENCHMARK_CAPTURE(gemsMoveWithEvents, 16x16, largestSide);

} // namespace
} // namespace serpentine::gems

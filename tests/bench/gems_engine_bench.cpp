#include "core/gems/search/bot.h"
#include "core/gems/search/duel_bot.h"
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

/// The processor time of whole turns by the bot that thinks most, against itself.
void duelBotTurn(benchmark::State& state, int side, int colours) {
    const Design design{.cells = Grid<Piece>({side, side}, {Kind::Dealt}), .colours = colours};
    std::vector<std::clock_t> turns;
    std::uint64_t seed = 1'000'000;
    for ([[maybe_unused]] auto round : state) {
        Game game(thirdRules, design, ++seed, Duel::Terms{{Booster::Bomb, Booster::Firework}});
        for (int turn = -1; game.status() == Status::Playing;) {
            if (std::exchange(turn, game.duel()->turnsPlayed()) != game.duel()->turnsPlayed())
                turns.push_back(0);
            const std::clock_t start = std::clock();
            const DuelAction action = duelActionOf(ladder.back(), game, seed);
            turns.back() += std::clock() - start;
            if (const Move* move = std::get_if<Move>(&action))
                game.play(*move);
            else
                game.boost(std::get<Boost>(action));
        }
    }
    std::ranges::sort(turns);
    const auto inSeconds = [](std::clock_t time) {
        return static_cast<double>(time) / CLOCKS_PER_SEC;
    };
    state.counters["median_s"] = inSeconds(turns[turns.size() / 2]);
    state.counters["longest_s"] = inSeconds(turns.back());
}

BENCHMARK_CAPTURE(duelBotTurn, usual, 7, 6)->Iterations(20)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(duelBotTurn, largest, largestSide, 6)->Iterations(5)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(duelBotTurn, threeColours, largestSide, fewestColours)
    ->Iterations(5)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(gemsAutoplay, random_none, Bot::Random, SpecialGems::None);
BENCHMARK_CAPTURE(gemsAutoplay, random_full, Bot::Random, SpecialGems::Full);
BENCHMARK_CAPTURE(gemsAutoplay, best_full, Bot::Best, SpecialGems::Full);
BENCHMARK(engineAgainstReference)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gemsMoveWithEvents, 8x8, 8);
BENCHMARK_CAPTURE(gemsMoveWithEvents, 16x16, largestSide);

} // namespace
} // namespace serpentine::gems

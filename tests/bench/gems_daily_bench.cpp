#include "app/platform/seed_source.h"
#include "core/gems/rules/daily.h"
#include "core/gems/search/bot.h"
#include "core/gems/search/score_to_beat.h"
#include "tests/bench/percentile.h"

#include <QDate>

#include <benchmark/benchmark.h>

namespace serpentine::gems {
namespace {

/// The percentage of games that beat the day's score, from its opening but with other new gems.
double shareThatBeats(Bot bot, Design design, std::uint64_t day) {
    constexpr int games = 60;
    const std::int64_t score = scoreToBeat(thirdRules, design, day);
    design.cells = Board(thirdRules, design, day).pieces();
    int beaten = 0;
    for (std::uint64_t game = 0; game < games; ++game)
        beaten += gameBy(bot, thirdRules, design, 1'000'000 + game).score > score ? 1 : 0;
    return 100.0 * beaten / games;
}

/// One iteration is a day.
void gemsDailyFairness(benchmark::State& state) {
    Random random(1);
    std::vector<double> openings;
    std::vector<double> shares;
    double sharesByBest = 0;
    double sharesByChance = 0;
    double positions = 0;
    double cramped = 0;
    for (QDate date(2029, 1, 1); [[maybe_unused]] const auto iteration : state) {
        const std::uint64_t day = dailySeed(date);
        const Design design = dailyDesign(thirdRules, day);
        Game game(thirdRules, design, day);
        openings.push_back(static_cast<double>(game.board().moves().size()));
        for (; game.status() == Status::Playing; ++positions) {
            const std::vector<Move> moves = game.board().moves();
            cramped += moves.size() <= 2 ? 1 : 0;
            game.play(random.pick(moves));
        }
        sharesByBest += shares.emplace_back(shareThatBeats(Bot::Best, design, day));
        sharesByChance += shareThatBeats(Bot::Random, design, day);
        date = date.addDays(1);
    }
    state.counters["fewest_opening_moves"] = percentile(openings, 0);
    state.counters["cramped_percent"] = 100 * cramped / positions;
    state.counters["beaten_percent"] = {sharesByBest, benchmark::Counter::kAvgIterations};
    state.counters["beaten_5th"] = percentile(shares, 5);
    state.counters["beaten_95th"] = percentile(shares, 95);
    state.counters["random_percent"] = {sharesByChance, benchmark::Counter::kAvgIterations};
}

BENCHMARK(gemsDailyFairness)->Iterations(365)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine::gems

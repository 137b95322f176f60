#include "app/data/history/game_words.h"
#include "app/data/store.h"
#include "tests/app/data/sample_games.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace serpentine {
namespace {

using samples::must;

constexpr int pageRows = 200;
constexpr int fewGames = 20'000;
constexpr int manyGames = 10 * fewGames;

struct History {
    explicit History(const benchmark::State& state) {
        must(store.apply({.games = samples::randomGames(static_cast<int>(state.range(0)))}));
    }

    QTemporaryDir folder;
    Store store = samples::openStore(folder.path());
};

/// Choosing a filter and an order: the count and the first page.
void historyFirstPage(benchmark::State& state) {
    const History history(state);
    for ([[maybe_unused]] auto iteration : state) {
        const Listing listing =
            must(history.store.games().list({.game = "gems"}, {SortKey::Score}));
        benchmark::DoNotOptimize(must(history.store.games().page(listing, 0, pageRows)));
    }
}

/// Scrolling on from the middle of the list.
void historyMiddlePage(benchmark::State& state) {
    const History history(state);
    const Listing listing = must(history.store.games().list({.game = "gems"}, {SortKey::Score}));
    const QUuid middle = must(history.store.games().page(listing, listing.count / 2, 1)).first().id;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(must(history.store.games().pageAfter(listing, middle, pageRows)));
}

/// What a search does with the tables of five years of both Dailies.
void historyTableNames(benchmark::State& state) {
    QList<ScoreTable> tables;
    for (int day = 0; day < 5 * 365; ++day)
        for (const char* game : {"gems", "snake"})
            tables.append({game, "daily",
                           QDate(2027, 1, 1).addDays(day).toString(u"'rules=3 day='yyyyMMdd")});
    for ([[maybe_unused]] auto iteration : state)
        for (const ScoreTable& table : std::as_const(tables))
            benchmark::DoNotOptimize(GameWords::nameOf(table).full());
}

// A fixed number of iterations, or the store would be filled again for each trial run.
void atBothSizes(benchmark::internal::Benchmark* family) {
    family->Arg(fewGames)->Arg(manyGames)->Iterations(200)->Unit(benchmark::kMillisecond);
}

BENCHMARK(historyFirstPage)->Apply(atBothSizes);
BENCHMARK(historyMiddlePage)->Apply(atBothSizes);
BENCHMARK(historyTableNames)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace serpentine

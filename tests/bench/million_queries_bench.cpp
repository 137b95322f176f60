#include "tests/bench/million_games.h"
#include "tests/bench/percentile.h"

#include <benchmark/benchmark.h>

#include <iostream>

namespace serpentine {
namespace {

using Timer = std::function<void(const QString& name, const std::function<void()>& query)>;

/// Among them are searches that find a few tables, hundreds, and thousands.
QList<std::pair<QString, GameFilter>> filtersFor(const Store& store) {
    const QList<TableSummary> tables = orThrow(store.statistics().tables());
    const auto search = [&tables](const QString& text) {
        QList<ScoreTable> found;
        for (const auto& [table, title, games] : tables)
            if (QStringList{table.game, table.mode, table.variant}.join(u' ').contains(text))
                found << table;
        return found;
    };
    QList<std::pair<QString, GameFilter>> filters{
        {"all", {}},
        {"lost", {.outcome = GameOutcome::Lost}},
        {"drawn", {.outcome = GameOutcome::Drawn}},
        {"one player's wins", {.player = "Eva", .outcome = GameOutcome::Won}},
        {"versus", {.game = "snake", .mode = "versus"}},
        {"a year of versus",
         {.game = "snake", .mode = "versus", .since = QDate(2025, 1, 1).startOfDay()}}};
    for (const QString text : {"nothing", "a1", "journey", "daily 202", "fast", "snake", "e"}) {
        filters.append({"search " + text, {.tables = search(text)}});
        filters.append({"one player's search " + text, {.player = "Eva", .tables = search(text)}});
    }
    return filters;
}

void timeLists(const GameLog& games, const GameFilter& filter, const Timer& time) {
    constexpr int rows = 200;
    for (const SortKey key :
         {SortKey::Date, SortKey::Player, SortKey::Table, SortKey::Score, SortKey::Duration}) {
        const QString order = ", order " + QString::number(static_cast<int>(key));
        Listing listing;
        QList<GameRecord> page;
        time("first page" + order, [&] {
            listing = orThrow(games.list(filter, {key}));
            orThrow(games.page(listing, 0, rows));
        });
        time("middle page" + order,
             [&] { page = orThrow(games.page(listing, listing.count / 2, rows)); });
        if (!page.isEmpty())
            time("next page" + order,
                 [&] { orThrow(games.pageAfter(listing, page.last().id, rows)); });
    }
}

void timeSummaries(const Statistics& statistics, const GameFilter& filter, const Timer& time) {
    time("podiums", [&] { orThrow(statistics.podiums(filter)); });
    time("standings", [&] { orThrow(statistics.standings(filter)); });
    time("totals", [&] { orThrow(statistics.modeTotals(filter)); });
}

void timeTable(const Store& store, const ScoreTable& table, const Timer& time) {
    const Statistics statistics = store.statistics();
    const GameFilter filter = GameFilter::of(table);
    QList<GameRecord> top;
    time("top ten", [&] { top = orThrow(statistics.topTen(filter)); });
    time("rank", [&] { orThrow(statistics.rank(top.value(9).id)); });
    time("latest", [&] { orThrow(statistics.latestScores(filter, 20)); });
    time("chart", [&] { orThrow(statistics.trend(orThrow(store.games().list(filter)), 600)); });
}

/// The queries behind the Scores screen, without the screen. Those that take over 0.1 s are named.
void millionQueries(benchmark::State& state) {
    const Store store = openMillion();
    std::vector<double> times;
    const auto timerFor = [&times](const QString& subject) -> Timer {
        return [&times, subject](const QString& name, const std::function<void()>& query) {
            times.push_back(millisecondsOf(query));
            if (times.back() > 100)
                std::cout << qPrintable(subject + ", " + name) << ": " << times.back() << " ms\n";
        };
    };
    for ([[maybe_unused]] auto round : state) {
        for (const auto& [name, filter] : filtersFor(store)) {
            timeLists(store.games(), filter, timerFor(name));
            timeSummaries(store.statistics(), filter, timerFor(name));
        }
        for (const ModeTotal& total : orThrow(store.statistics().modeTotals({})))
            timeTable(store, total.mainTable, timerFor(total.mainTable.mode));
        timerFor("all")("tables", [&] { orThrow(store.statistics().tables()); });
        timerFor("one player")("dailies",
                               [&] { orThrow(store.statistics().dailies({.player = "Eva"})); });
    }
    state.counters["queries"] = static_cast<double>(times.size());
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["slowest_ms"] = std::ranges::max(times);
}

BENCHMARK(millionQueries)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace serpentine

#include "app/screens/scores/overview.h"

#include "app/data/players/player_key.h"

#include <algorithm>
#include <numeric>

namespace serpentine {
namespace {

constexpr int gamesInATrend = 20;

/// `bests` has each table's games together, the best first.
QList<Overview::Record> recordsOf(const ScoreTable& main, const QList<GameRecord>& bests,
                                  const std::optional<QString>& player) {
    const QString wanted = playerKey(player.value_or(QString()));
    const auto variantOf = [](const ScoreTable& table) {
        return table.mode == dailyMode ? QString() : table.variant;
    };
    QList<Overview::Record> records;
    for (const GameRecord& game : bests) {
        if (game.table.game != main.game || game.table.mode != main.mode)
            continue;
        if (records.isEmpty() || variantOf(records.last().holder.table) != variantOf(game.table))
            records.append({game});
        if (player && !records.last().own && playerKey(game.player) == wanted)
            records.last().own = game;
    }
    records.removeIf([&](const Overview::Record& record) { return player && !record.own; });
    std::ranges::stable_partition(
        records, [&main](const Overview::Record& record) { return record.holder.table == main; });
    return records;
}

QList<double> recentOf(const Store& store, const ScoreTable& main, GameFilter filter) {
    filter.game = main.game;
    filter.mode = main.mode;
    QList<double> recent;
    if (main.mode == dailyMode) {
        for (const DailyResult& result : orThrow(store.statistics().dailies(filter, gamesInATrend)))
            if (const auto share = result.shareOfPar())
                recent << *share;
        return recent;
    }
    filter.variant = main.variant;
    for (const qint64 score : orThrow(store.statistics().latestScores(filter, gamesInATrend)))
        recent << static_cast<double>(score);
    return recent;
}

} // namespace

std::optional<double> Overview::Mode::trend() const {
    const qsizetype half = recent.size() / 2;
    const double earlier = std::accumulate(recent.begin(), recent.begin() + half, 0.0);
    if (half < 2 || earlier <= 0)
        return std::nullopt;
    return std::accumulate(recent.end() - half, recent.end(), 0.0) / earlier - 1;
}

StoreResult<Overview> Overview::read(const Store& store, const GameFilter& filter) {
    return attempt([&] {
        GameFilter played = filter;
        played.fairOnly = false;
        GameFilter anyone = filter;
        anyone.player.reset();
        const QList<GameRecord> bests = orThrow(store.statistics().personalBests(anyone));

        Overview overview;
        QMap<QString, std::pair<QString, int>> held;
        for (const ModeTotal& total : orThrow(store.statistics().modeTotals(played))) {
            overview.games += total.games;
            overview.durationMs += total.durationMs;
            overview.modes.append({total, recordsOf(total.mainTable, bests, filter.player),
                                   recentOf(store, total.mainTable, filter)});
            for (const Record& record : std::as_const(overview.modes.last().records)) {
                auto& [name, count] = held[playerKey(record.holder.player)];
                name = record.holder.player;
                ++count;
            }
        }
        overview.holders = held.values();
        if (filter.player)
            overview.holders = {{*filter.player, held.value(playerKey(*filter.player)).second}};
        std::ranges::stable_sort(overview.holders, std::greater{},
                                 &std::pair<QString, int>::second);
        return overview;
    });
}

} // namespace serpentine

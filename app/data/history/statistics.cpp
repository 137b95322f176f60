#include "app/data/history/statistics.h"

#include "app/data/sql/rankings.h"
#include "app/data/sql/standings.h"
#include "app/data/sql/summaries.h"

namespace serpentine {

StoreResult<QList<GameRecord>> Statistics::topTen(const GameFilter& filter) const {
    return attempt([&] { return queries::top(database_, filter, 10); });
}

StoreResult<std::optional<qint64>> Statistics::best(const GameFilter& filter) const {
    return attempt([&] {
        const auto games = queries::top(database_, filter, 1);
        return games.value(0).score <= 0 ? std::nullopt : std::optional(games.first().score);
    });
}

StoreResult<QMap<QString, qint64>> Statistics::lowest(const GameFilter& filter,
                                                      const QStringList& figures) const {
    return attempt([&] { return queries::lowest(database_, filter, figures); });
}

StoreResult<qint64> Statistics::rank(const QUuid& id, bool fairOnly) const {
    return attempt([&] { return queries::rank(database_, id, fairOnly); });
}

StoreResult<QList<GameRecord>> Statistics::personalBests(const GameFilter& filter) const {
    return attempt([&] { return queries::personalBests(database_, filter); });
}

StoreResult<QList<Podium>> Statistics::podiums(const GameFilter& filter) const {
    return attempt([&] { return queries::podiums(database_, filter); });
}

StoreResult<QList<Standing>> Statistics::standings(const GameFilter& filter) const {
    return attempt([&] { return queries::standings(database_, filter); });
}

StoreResult<ScoreTrend> Statistics::trend(const Listing& listing, int points) const {
    return attempt([&] { return queries::trend(database_, listing, points); });
}

StoreResult<QList<DailyResult>> Statistics::dailies(const GameFilter& filter, int limit) const {
    return attempt([&] { return queries::dailies(database_, filter, limit); });
}

StoreResult<QList<ModeTotal>> Statistics::modeTotals(const GameFilter& filter) const {
    return attempt([&] { return queries::modeTotals(database_, filter); });
}

StoreResult<QList<TableSummary>> Statistics::tables() const {
    return attempt([&] { return queries::tables(database_); });
}

StoreResult<QStringList> Statistics::players() const {
    return attempt([&] { return queries::players(database_); });
}

} // namespace serpentine

#pragma once

#include "app/data/history/listing.h"
#include "app/data/store_error.h"

namespace serpentine {

class Database;

/// Rankings and totals of a store's games.
class Statistics {
public:
    explicit Statistics(Database& database) : database_(database) {}

    /// Of two equal scores, the earlier ranks higher.
    StoreResult<QList<GameRecord>> topTen(const GameFilter& filter) const;
    StoreResult<std::optional<qint64>> best(const GameFilter& filter) const;
    /// A game's place in its table, from 1; 0 if it has none.
    StoreResult<qint64> rank(const QUuid& id, bool fairOnly = true) const;
    /// Each player's best game in each table. A game's Dailies count as one table, in which the
    /// best is the one furthest above its par; its figures then include "par".
    StoreResult<QList<GameRecord>> personalBests(const GameFilter& filter) const;
    /// For a listing of one table. Past `points` games, a sample of about that many stands for
    /// them.
    StoreResult<ScoreTrend> trend(const Listing& listing, int points) const;
    /// The last scores of one table, oldest first.
    StoreResult<QList<qint64>> latestScores(const GameFilter& filter, int limit) const;
    /// By day. A player's fair and assisted games of one day have an entry each. With a limit,
    /// for one game, only the latest.
    StoreResult<QList<DailyResult>> dailies(const GameFilter& filter, int limit = -1) const;
    /// For all time, whatever the filter's period.
    StoreResult<QList<ModeTotal>> modeTotals(const GameFilter& filter) const;
    StoreResult<QList<TableSummary>> tables() const;
    /// The names of those who have a game.
    StoreResult<QStringList> players() const;

private:
    Database& database_;
};

} // namespace serpentine

#pragma once

#include "app/data/history/listing.h"
#include "app/data/store_error.h"

namespace serpentine {

class Database;

/// Rankings and totals of a store's games. Lost games and matches are not ranked, so they are in no
/// top ten, best or record. A score of 0 is ranked, but it is no best and no record.
class Statistics {
public:
    explicit Statistics(Database& database) : database_(database) {}

    /// Of two equal scores, the earlier ranks higher.
    StoreResult<QList<GameRecord>> topTen(const GameFilter& filter) const;
    StoreResult<std::optional<qint64>> best(const GameFilter& filter) const;
    /// The least that each of these figures has been. One that no game has is left out. It reads
    /// every game that the filter finds.
    StoreResult<QMap<QString, qint64>> lowest(const GameFilter& filter,
                                              const QStringList& figures) const;
    /// A game's place in its table, from 1; 0 if it has none.
    StoreResult<qint64> rank(const QUuid& id, bool fairOnly = true) const;
    /// Each player's best game in each table. A game's Dailies count as one table, in which the
    /// best is the one furthest above its par; its figures then include "par".
    StoreResult<QList<GameRecord>> personalBests(const GameFilter& filter) const;
    /// One for each table that has a personal best, whoever played. It heeds no `player`, and
    /// counts a table's games over all time.
    StoreResult<QList<Podium>> podiums(const GameFilter& filter) const;
    /// Each pair of players once, and each player against each kind of bots; the most games first.
    /// The filter names a game and a mode. Its `player`, if any, is the first of every pair;
    /// otherwise the leader is. Each has the table in which the two met most. Guests have none.
    StoreResult<QList<Standing>> standings(const GameFilter& filter) const;
    /// The listing must be of one table. More than `points` games are sampled down to about that.
    /// The lines have every game of the listing, ranked or not.
    StoreResult<ScoreTrend> trend(const Listing& listing, int points) const;
    /// Sorted by day. A player's unassisted and assisted games of a day have an entry each. `limit`
    /// keeps only the latest entries, and needs a filter that names Gems or Snake.
    StoreResult<QList<DailyResult>> dailies(const GameFilter& filter, int limit = -1) const;
    /// The totals cover all time: the filter's `since` is ignored.
    StoreResult<QList<ModeTotal>> modeTotals(const GameFilter& filter) const;
    StoreResult<QList<TableSummary>> tables() const;
    /// The names of the players who have at least one stored game.
    StoreResult<QStringList> players() const;

private:
    Database& database_;
};

} // namespace serpentine

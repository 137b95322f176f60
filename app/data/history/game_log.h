#pragma once

#include "app/data/history/listing.h"
#include "app/data/store_error.h"

#include <functional>

namespace serpentine {

class Database;

/// A store's games, row by row, for the table of scores and for exports.
class GameLog {
public:
    explicit GameLog(Database& database) : database_(database) {}

    StoreResult<qint64> count(const GameFilter& filter = {}) const;
    StoreResult<Listing> list(const GameFilter& filter = {}, GameOrder order = {}) const;
    StoreResult<QList<GameRecord>> page(const Listing& listing, qint64 offset, int limit) const;
    /// The games next to a game in a listing. Unlike page(), these are fast at any position.
    StoreResult<QList<GameRecord>> pageAfter(const Listing& listing, const QUuid& id,
                                             int limit) const;
    StoreResult<QList<GameRecord>> pageBefore(const Listing& listing, const QUuid& id,
                                              int limit) const;
    /// Visits the games a page at a time and returns how many there were.
    StoreResult<qint64> forEach(const GameFilter& filter, GameOrder order,
                                const std::function<void(const GameRecord&)>& visit) const;
    /// Empty if the game has no recording.
    StoreResult<QString> recording(const QUuid& id) const;

private:
    Database& database_;
};

} // namespace serpentine

#include "app/data/history/game_log.h"

#include "app/data/sql/game_queries.h"

namespace serpentine {

StoreResult<qint64> GameLog::count(const GameFilter& filter) const {
    return attempt([&] { return queries::count(database_, filter); });
}

StoreResult<Listing> GameLog::list(const GameFilter& filter, GameOrder order) const {
    return attempt([&] { return Listing{filter, order, queries::count(database_, filter)}; });
}

StoreResult<QList<GameRecord>> GameLog::page(const Listing& listing, qint64 offset,
                                             int limit) const {
    return attempt([&] { return queries::page(database_, listing, offset, limit); });
}

StoreResult<QList<GameRecord>> GameLog::pageAfter(const Listing& listing, const QUuid& id,
                                                  int limit) const {
    return attempt([&] { return queries::pageAfter(database_, listing, id, limit); });
}

StoreResult<QList<GameRecord>> GameLog::pageBefore(const Listing& listing, const QUuid& id,
                                                   int limit) const {
    return attempt([&] { return queries::pageBefore(database_, listing, id, limit); });
}

StoreResult<qint64> GameLog::forEach(const GameFilter& filter, GameOrder order,
                                     const std::function<void(const GameRecord&)>& visit) const {
    return attempt([&] { return queries::forEach(database_, filter, order, visit); });
}

StoreResult<QString> GameLog::recording(const QUuid& id) const {
    return attempt([&] { return queries::recording(database_, id); });
}

} // namespace serpentine

#pragma once

#include "app/data/sql/clauses.h"

namespace serpentine::queries {

/// Splits a filter into one for each player or table, in the order of their names. For any other
/// key there is one group, which is the whole filter.
QList<GameFilter> groupsInOrder(Database& database, const GameFilter& filter, SortKey key);

/// The game must pass the filter that was split.
bool isOfGroup(const GameRecord& game, const GameFilter& group);

} // namespace serpentine::queries

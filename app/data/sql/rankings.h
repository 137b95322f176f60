#pragma once

#include "app/data/sql/clauses.h"

/// The SQL that says who is best. `Statistics` documents what each function returns.
namespace serpentine::queries {

QList<GameRecord> top(Database& database, const GameFilter& filter, int limit);
qint64 rank(Database& database, const QUuid& id, bool fairOnly);
QList<GameRecord> personalBests(Database& database, const GameFilter& filter);
QList<Podium> podiums(Database& database, GameFilter filter);

} // namespace serpentine::queries

#pragma once

#include "app/data/sql/clauses.h"

/// The SQL that summarises the history. `Statistics` documents what each function returns.
namespace serpentine::queries {

QList<TableSummary> tables(Database& database);
QStringList players(Database& database, const GameFilter& filter = {});
QList<ModeTotal> modeTotals(Database& database, const GameFilter& filter);
QMap<QString, qint64> lowest(Database& database, const GameFilter& filter,
                             const QStringList& figures);
QList<DailyResult> dailies(Database& database, GameFilter filter, int limit = -1);
ScoreTrend trend(Database& database, const Listing& listing, int points);

} // namespace serpentine::queries

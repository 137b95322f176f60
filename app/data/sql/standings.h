#pragma once

#include "app/data/sql/clauses.h"

namespace serpentine::queries {

/// See Statistics::standings.
QList<Standing> standings(Database& database, const GameFilter& filter);

} // namespace serpentine::queries

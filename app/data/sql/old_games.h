#pragma once

#include "app/data/sql/clauses.h"

namespace serpentine {

/// Gives the games that `condition` selects what versions 1 to 3 did not store: their outcome,
/// their opponents, and a duration without the bots' play. A game whose end cannot be told keeps
/// what it has. The games must have their players already.
void completeOldGames(Database& database, const queries::Clause& condition,
                      const schema::Progress& progress = {});

} // namespace serpentine

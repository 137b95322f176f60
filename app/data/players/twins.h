#pragma once

namespace serpentine {
class Database;
}

namespace serpentine::players {

/// Brings the players of a version 3 store under today's `playerKey`: names are tidied, and players
/// whose names look the same are merged. It must be part of a transaction, and needs no indexes.
void joinTwins(Database& database);

} // namespace serpentine::players

#pragma once

#include "app/data/sql/game_queries.h"

#include <functional>
#include <optional>

namespace serpentine {

struct Salvage {
    qint64 found = 0;
    /// Nothing if the file no longer says how many games it had.
    std::optional<qint64> lost;
};

/// Passes each game that can still be read from a damaged score file to `keep`, skipping the
/// damaged parts. `claimed` comes from `gamesClaimed`.
Salvage salvageGames(Database& damaged, int version, std::optional<qint64> claimed,
                     const std::function<void(const queries::Row&)>& keep);

/// SQLite cannot tell when the end of a long text has been lost or overwritten.
bool isWholeRecording(const QString& text);

/// How many games the file says that it has, if that can be read.
std::optional<qint64> gamesClaimed(Database& damaged);

} // namespace serpentine

#pragma once

#include "app/data/history/game_record.h"

namespace serpentine {

struct Setup;

/// The board id under which a game's stars are kept. It is empty if they are not kept, as for a
/// generated puzzle.
QString starredBoardOf(const Setup& setup, const ScoreTable& table);

/// The folder of shipped boards that a mode gives stars for; empty for any other mode.
QString starredFolderOf(const QString& mode);

} // namespace serpentine

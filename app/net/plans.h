#pragma once

#include "core/session/file_formats.h"
#include "core/session/match_plan.h"

namespace serpentine {

/// What a lobby starts with: the first arena of Versus, or the duel's own board.
MatchPlan firstPlanFor(std::string_view game);

/// The plan on this board, and of its game. A shipped arena of Versus comes in all its sizes.
MatchPlan withBoard(MatchPlan plan, const AnyBoard& board);

/// The largest size of the plan's board, read as a file would be. Nothing if it has none.
std::optional<AnyBoard> boardOf(const MatchPlan& plan);

/// Whether a host would take it.
bool isPlayable(const MatchPlan& plan);

} // namespace serpentine

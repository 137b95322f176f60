#pragma once

#include "core/base/result.h"
#include "core/session/match_plan.h"
#include "core/session/recording.h"

namespace serpentine::gems {

/// Two, if the plan's board suits a duel.
Result<int> roomIn(const MatchPlan& plan);

/// The plan must have room for the people.
Setup plannedDuel(const MatchPlan& plan, const MatchTurnout& turnout);

} // namespace serpentine::gems

#pragma once

#include "core/base/result.h"
#include "core/session/match_plan.h"
#include "core/session/recording.h"

namespace serpentine::snake {

/// How many snakes the plan's largest arena has room for. It is at least two.
Result<int> roomIn(const MatchPlan& plan);

/// The plan must have room for the people.
Setup plannedVersus(const MatchPlan& plan, const MatchTurnout& turnout);

} // namespace serpentine::snake

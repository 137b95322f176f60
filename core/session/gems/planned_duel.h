#pragma once

#include "core/base/result.h"
#include "core/session/match_plan.h"
#include "core/session/recording.h"

#include <array>

namespace serpentine::gems {

/// The bot for each strength. The top of the ladder would keep a host thinking for too long.
inline constexpr std::array<std::size_t, 4> rungsByStrength{1, 3, 5, 6};

/// Two, if the plan's board suits a duel.
Result<int> roomIn(const MatchPlan& plan);

/// The plan must have room for the people.
Setup plannedDuel(const MatchPlan& plan, const MatchTurnout& turnout);

} // namespace serpentine::gems

#pragma once

#include "core/gems/rules/design.h"
#include "core/gems/rules/rules.h"

namespace serpentine::gems {

/// What a Daily is measured against: a round score that the one-move bot beats in about two games
/// of three from the day's opening. Before `Rules::variedDaily`, it is the score of its one game.
std::int64_t scoreToBeat(const Rules& rules, const Design& daily, std::uint64_t day);

} // namespace serpentine::gems

#pragma once

#include "core/snake/checks/problems.h"
#include "core/snake/rules/terrain.h"

namespace serpentine::snake {

/// What is wrong with an arena's doors, patrols, rivals, aim and variants. It must have a start.
std::vector<Problem> challengeProblems(const Arena& arena, const Terrain& terrain);

} // namespace serpentine::snake

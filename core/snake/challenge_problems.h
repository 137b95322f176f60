#pragma once

#include "core/snake/problems.h"
#include "core/snake/terrain.h"

namespace serpentine::snake {

/// What is wrong with an arena's doors, patrols, rivals, aim and variants. It must have a start.
std::vector<Problem> challengeProblems(const Arena& arena, const Terrain& terrain);

} // namespace serpentine::snake

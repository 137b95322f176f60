#pragma once

#include "core/snake/rules/playfield.h"

namespace serpentine::snake {

/// A patch that can be seen under Variant::Fog.
struct Light {
    Cell cell;
    int reach = 0;            ///< In cells.
    std::optional<int> snake; ///< Whose head it follows.
};

/// The lights round the heads of the first `viewers` snakes and their reflections, and round every
/// item. Empty, so that all is visible, if there is no fog or no viewer is left in play.
std::vector<Light> lightsIn(const Playfield& field, int viewers);
/// The cells that the player of this snake can see in fog, by Spot.
std::vector<bool> litFor(const Playfield& field, int snake);

} // namespace serpentine::snake

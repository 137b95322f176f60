#pragma once

#include "core/snake/bots/fog_memory.h"

namespace serpentine::snake {

/// What a bot knows in fog, which is what a person in its seat would: all that is lit now, its own
/// body, the scores, and the ground that it has seen.
class FogView {
public:
    /// A world that is built from that alone. Every snake keeps its index, and one whose head is
    /// in the dark counts as dead.
    World of(const World& world, int snake);

private:
    FogMemory memory_;
};

} // namespace serpentine::snake

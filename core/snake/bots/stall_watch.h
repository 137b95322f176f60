#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// Notices bots that would play for ever: they circle without eating, as when the only fruit lies
/// in a dead end, or eat without getting anywhere, as when a bonus keeps shrinking them.
class StallWatch {
public:
    /// Call it once a tick.
    bool hasStalled(const World& world);

private:
    int fruit_ = 0;
    int longest_ = 0;
    std::int64_t fedAt_ = 0;
    std::int64_t gainedAt_ = 0;
};

} // namespace serpentine::snake

#pragma once

#include "core/session/snake/snake_session.h"
#include "core/snake/autopilot.h"

#include <functional>

namespace serpentine::snake {

/// Steers the snakes that no person does, through ordinary inputs. A replay therefore never runs a
/// bot, and old recordings survive better bots. It can be created at any point of a game.
class Pilots {
public:
    explicit Pilots(const SnakeSession& session);

    /// Call it before each tick. It never starts the clock, except in Watch.
    void steer(SnakeSession& session);

private:
    Bot bot_;
    std::optional<Autopilot> autopilot_;
};

/// Lets the pilots play a Watch game to its end. Stops short if they stall, if the recording would
/// outgrow the limits of a replay, or as soon as `cancelled` says so.
void autoplay(SnakeSession& session, const std::function<bool()>& cancelled = {});

} // namespace serpentine::snake

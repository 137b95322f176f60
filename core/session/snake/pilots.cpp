#include "core/session/snake/pilots.h"

#include "core/base/limits.h"
#include "core/snake/bot_game.h"

namespace serpentine::snake {

Pilots::Pilots(const SnakeSession& session)
    : bot_(session.isMatch() ? session.lineup().strength : session.arena().rivalStrength,
           session.setup().seed) {
    if (session.playsItself())
        autopilot_.emplace(session.world().terrain(), session.setup().seed);
}

void Pilots::steer(SnakeSession& session) {
    if (autopilot_ && !session.clockRuns())
        session.input(goAction);
    if (!session.clockRuns())
        return;
    const World& world = session.world();
    for (int index = 0; index < std::ssize(session.players()); ++index) {
        const Snake& snake = world.snakes()[index];
        const SnakeSession::Player& player = session.players()[index];
        // A queued turn means that the game was saved between steering and the tick.
        if (player.isPerson || !snake.alive || !player.turns.empty())
            continue;
        const Direction heading =
            autopilot_ && index == 0 ? autopilot_->choose(world) : bot_.choose(world, index);
        if (heading != snake.heading)
            session.input(turnAction(index, heading));
    }
}

void autoplay(SnakeSession& session, const std::function<bool()>& cancelled) {
    Pilots pilots(session);
    StallWatch watch;
    while (session.ticks() < limits::replayTicks &&
           std::ssize(session.inputs()) < limits::replayInputs &&
           !watch.hasStalled(session.world()) && !(cancelled && cancelled())) {
        pilots.steer(session);
        if (!session.clockRuns())
            return;
        session.tick();
    }
}

} // namespace serpentine::snake

#include "core/session/snake/bot_seats.h"

#include "core/session/snake/snake_session.h"

namespace serpentine::snake {

std::optional<Action> SteeringSeat::poll(const Session& /*session*/) {
    if (choseAt_ == session_.ticks() || session_.phase() != Session::Phase::Running)
        return std::nullopt;
    choseAt_ = session_.ticks();
    const Snake& snake = session_.world().snakes()[snake_];
    // A queued turn means that the game was saved between steering and the tick.
    if (!snake.alive || !session_.players()[snake_].turns.empty())
        return std::nullopt;
    const Direction heading = choose(session_.world(), snake_);
    return heading == snake.heading ? std::nullopt : std::optional(turnAction(snake_, heading));
}

BotSeat::BotSeat(const SnakeSession& session, int snake, Strength strength,
                 std::optional<Rival> rival)
    : SteeringSeat(session, snake), bot_(strength, session.setup().seed, rival) {}

AutopilotSeat::AutopilotSeat(const SnakeSession& session)
    : SteeringSeat(session, 0), pilot_(session.world().terrain(), session.setup().seed) {}

} // namespace serpentine::snake

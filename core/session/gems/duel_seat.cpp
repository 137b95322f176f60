#include "core/session/gems/duel_seat.h"

#include "core/session/gems/gems_session.h"

namespace serpentine::gems {

std::optional<Action> DuelSeat::poll(const Session& /*session*/) {
    if (session_.isOver() || session_.mover() != number_)
        return std::nullopt;
    action_ = actionName(duelActionOf(bot_, session_.game(), session_.setup().seed));
    return Action{number_, action_};
}

} // namespace serpentine::gems

#include "app/games/gems/duel/duel_pacer.h"

#include "core/session/gems/gems_session.h"

namespace serpentine {

namespace {

// These times are in seconds, from when the board comes to rest.
constexpr qreal botPointsAt = 0.45;
constexpr qreal botActsAt = 1.35;

} // namespace

bool DuelPacer::isBotsTurn() const {
    return !session_.isOver() && session_.duelSetup()->botIn(session_.mover());
}

void DuelPacer::advance(qreal seconds, const gems::Duel& shown, bool isStill) {
    turnsShown_ = shown.turnsPlayed();
    secondsWaited_ = chosen_ && isStill ? secondsWaited_ + seconds : 0;
    if (!isBotsTurn() || chosen_ || thinking_.isRunning())
        return;
    thinking_.start(
        [bot = *session_.duelSetup()->botIn(session_.mover()), game = session_.game(),
         seed = session_.setup().seed](const auto&) { return duelActionOf(bot, game, seed); },
        [this](const gems::DuelAction& action) { chosen_ = action; });
}

std::optional<gems::DuelAction> DuelPacer::intention() const {
    return secondsWaited_ >= botPointsAt ? chosen_ : std::nullopt;
}

std::optional<Action> DuelPacer::poll(const Session& /*session*/) {
    if (!chosen_ || secondsWaited_ < botActsAt)
        return std::nullopt;
    action_ = gems::actionName(*std::exchange(chosen_, std::nullopt));
    secondsWaited_ = 0;
    return Action{session_.mover(), action_};
}

bool DuelPacer::holdsClock(const Session& /*session*/) const {
    // Thinking takes longer on a slow machine, which should leave no trace in the replay.
    return turnsShown_ != session_.game().duel()->turnsPlayed() || thinking_.isRunning();
}

} // namespace serpentine

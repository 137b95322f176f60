// The part of GemsStage that shows whose turn it is in a duel, and what a bot is about to do.

#include "app/games/gems/gems_stage.h"
#include "core/session/driver.h"

namespace serpentine {

void GemsStage::beginDuel() {
    duel_.emplace(session_, report_.shownStats(), context());
    if (!context().driver)
        return;
    auto pacer = std::make_unique<DuelPacer>(session_);
    pacer_ = pacer.get();
    Seats seats;
    seats.push_back(std::move(pacer));
    context().driver->replaceBots(std::move(seats));
}

// Until the turn's end has been shown, a quick or a late player would make their rival's move.
bool GemsStage::awaitsRival() const {
    return duel_ && (showsRivalsTurn() || hasTimedOut_ ||
                     shownDuel().turnsPlayed() != session_.game().duel()->turnsPlayed());
}

bool GemsStage::showsRivalsTurn() const {
    return duel_ && !ownSeats().contains(shownDuel().mover());
}

void GemsStage::followDuel(qreal seconds) {
    const gems::Duel& now = shownDuel();
    const auto before = std::exchange(announcedDuel_, now);

    if (!before || before->turnsPlayed() != now.turnsPlayed()) {
        if (!session_.isOver()) {
            callOut(duel_->turnCall());
            play(showsRivalsTurn() ? SoundEffect::Select : SoundEffect::YourTurn);
        }
    } else if (now.extraMoves() > before->extraMoves()) {
        Q_EMIT praised(tr("Extra move!"), 0);
        Q_EMIT announced(tr("Extra move!"));
        play(SoundEffect::ExtraMove);
    }
    hasTimedOut_ = hasTimedOut_ && (bannerSeconds_ > 0 || animator_.isBusy());

    if (!pacer_)
        return;
    pacer_->advance(seconds, now, !animator_.isBusy() && bannerSeconds_ <= 0);
    const auto intention = pacer_->intention();
    if (const auto* move = intention ? std::get_if<gems::Move>(&*intention) : nullptr;
        move && !hint_) {
        hint_ = *move;
        hintSeconds_ = 0;
    }
}

void GemsStage::showCharge(const gems::Step& step, int before) {
    const int mover = shownDuel().mover();
    const gems::Duel::Side side = report_.shownStats().duelSide(mover);
    int gained = side.charge - before;
    if (gained > 0 && side.isCharged())
        play(SoundEffect::Charged);
    for (const auto& [cell, piece] : step.removed)
        if (piece.isGem() && piece.colour == gems::Duel::chargingColour && gained-- > 0)
            Q_EMIT collected(DuelReport::chargeIdOf(mover), geometry_.rectOf(cell));
}

} // namespace serpentine

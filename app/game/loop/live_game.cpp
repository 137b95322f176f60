#include "app/game/loop/live_game.h"

#include "core/session/session.h"

namespace serpentine {

LiveGame::LiveGame(Session& session,
                   const std::function<std::unique_ptr<Stage>(Driver&)>& makeStage)
    : session_(session), driver_(session), stage_(makeStage(driver_)) {
    connect(stage_.get(), &Stage::woken, this, &GameRunner::woken);
}

bool LiveGame::advance(Microseconds elapsed, QDeadlineTimer deadline) {
    if (paused_)
        return false;
    driver_.advance(elapsed, [&] { return driver_.pace() > 1 && deadline.hasExpired(); });
    stage_->setCountdown(driver_.countdown());
    stage_->animate(inSeconds(elapsed), driver_.tickShare());
    if (session_.isOver() && !isBusy() && !std::exchange(finished_, true))
        Q_EMIT finished();
    return driver_.isMoving() || stage_->needsFrames();
}

void LiveGame::skip(Microseconds idle) {
    if (!paused_ && !session_.traits().realTime)
        driver_.advance(idle);
}

bool LiveGame::isAgainstTheClock() const {
    return !paused_ && session_.traits().timed && session_.clockRuns() && !session_.isOver();
}

void LiveGame::setPaused(bool paused) {
    if (paused == paused_ || finished_)
        return;
    // Wake the loop first, so that idle time counts before a pause but not during one.
    Q_EMIT woken();
    paused_ = paused;
    stage_->setHidden(paused);
    if (!paused)
        driver_.countDownAfterPause();
    stage_->setCountdown(paused ? 0 : driver_.countdown());
}

} // namespace serpentine

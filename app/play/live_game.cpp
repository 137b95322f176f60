#include "app/play/live_game.h"

#include "core/session/session.h"

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr int countdownSteps = 3;
constexpr Show::Time countdownStep = 600ms;

} // namespace

LiveGame::LiveGame(std::unique_ptr<Session> session, std::unique_ptr<Stage> stage)
    : session_(std::move(session)), stage_(std::move(stage)) {
    connect(stage_.get(), &Stage::woken, this, &Show::woken);
    // The first key then moves the snake at once.
    if (stage_->isRealTime())
        sinceTick_ = session_->tickLength();
}

LiveGame::~LiveGame() = default;

bool LiveGame::advance(Time elapsed, QDeadlineTimer deadline) {
    if (paused_)
        return false;
    if (countdown_ > 0s) {
        countdown_ = std::max<Time>(countdown_ - elapsed, 0s);
        stage_->setCountdown(static_cast<int>((countdown_ + countdownStep - 1us) / countdownStep));
        return true;
    }
    runClock(elapsed, deadline);
    stage_->animate(inSeconds(elapsed), inSeconds(sinceTick_) / inSeconds(session_->tickLength()));
    if (session_->isOver() && !stage_->isBusy() && !std::exchange(finished_, true)) {
        stage_->setCover(Stage::Cover::Dimmed);
        Q_EMIT finished();
    }
    return stage_->needsFrames();
}

void LiveGame::skip(Time idle) {
    if (!paused_ && !stage_->isRealTime())
        runClock(idle, QDeadlineTimer::Forever);
}

bool LiveGame::isAgainstTheClock() const {
    return !paused_ && stage_->isTimed() && session_->clockRuns() && !session_->isOver();
}

void LiveGame::setPaused(bool paused) {
    if (paused == paused_ || finished_)
        return;
    // First, so that idle time counts before a pause and not during one.
    Q_EMIT woken();
    paused_ = paused;
    stage_->setCover(paused ? Stage::Cover::Hidden : Stage::Cover::None);
    if (!paused)
        stage_->afterPause();
    const bool warn = !paused && stage_->isRealTime() && session_->clockRuns();
    countdown_ = warn ? countdownSteps * countdownStep : 0s;
    stage_->setCountdown(warn ? countdownSteps : 0);
}

void LiveGame::runClock(Time elapsed, QDeadlineTimer deadline) {
    if (!session_->clockRuns() && !stage_->isRealTime())
        return;
    sinceTick_ += scaled(elapsed, stage_->pace());
    while (session_->clockRuns() && !session_->isOver() && sinceTick_ >= session_->tickLength()) {
        sinceTick_ -= session_->tickLength();
        stage_->beforeTick();
        session_->tick();
        if (stage_->pace() > 1 && deadline.hasExpired())
            break;
    }
    sinceTick_ = std::min(sinceTick_, session_->tickLength());
}

} // namespace serpentine

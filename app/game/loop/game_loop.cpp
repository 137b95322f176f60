#include "app/game/loop/game_loop.h"

namespace serpentine {
namespace {

using namespace std::chrono_literals;

/// The refresh rate is clamped, because some screens report nonsense.
constexpr qreal lowestRate = 24;
constexpr qreal highestRate = 360;
/// The fraction of a frame that game logic may use. The rest is left for drawing.
constexpr qreal shareForWork = 0.55;
/// Caps a frame's time step, so that after a hitch a snake slows rather than crashes unseen.
constexpr Microseconds longestFrame = 100ms;
/// A longer gap between frames pauses a timed game, since it would give free thinking time.
constexpr Microseconds longestHiccup = 500ms;
/// Caps the idle time that is counted: beyond it, the player is away rather than thinking.
constexpr Microseconds longestThought = 60s;

Microseconds realTime() {
    return std::chrono::round<Microseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace

GameLoop::GameLoop(std::function<qreal()> refreshRate)
    : refreshRate_(std::move(refreshRate)), clock_(realTime) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (!simulatedDeadline_)
            frame();
    });
}

void GameLoop::setRunner(GameRunner* runner) {
    if (runner_)
        runner_->disconnect(this);
    runner_ = runner;
    timer_.stop();
    lap();
    if (runner) {
        connect(runner, &GameRunner::woken, this, &GameLoop::wake);
        wake();
    }
}

void GameLoop::frame() {
    if (noticeStall())
        return;
    const Microseconds elapsed = lap();
    scheduleFrame();
    if (runner_ && elapsed > longestFrame)
        runner_->skip(std::min(elapsed - longestFrame, longestThought));
    advance(std::min(elapsed, longestFrame),
            deadlineIn(std::chrono::ceil<std::chrono::milliseconds>(period() * shareForWork)));
}

bool GameLoop::noticeStall() {
    if (!isRunning() || !runner_ || !runner_->isAgainstTheClock() ||
        clock_() - lastLap_ <= longestHiccup)
        return false;
    lap();
    Q_EMIT stalled();
    return true;
}

QDeadlineTimer GameLoop::deadlineIn(std::chrono::milliseconds time) const {
    return simulatedDeadline_.value_or(QDeadlineTimer(time));
}

void GameLoop::simulate(std::function<Microseconds()> clock, QDeadlineTimer deadline) {
    clock_ = std::move(clock);
    simulatedDeadline_ = deadline;
    lap();
}

void GameLoop::advance(Microseconds elapsed, QDeadlineTimer deadline) {
    wokenInFrame_ = false;
    const bool goesOn = runner_ && runner_->advance(elapsed, deadline);
    Q_EMIT advanced(elapsed);
    if (!goesOn && !wokenInFrame_)
        timer_.stop();
}

void GameLoop::wake() {
    wokenInFrame_ = true;
    if (timer_.isActive())
        return;
    const Microseconds idle = lap();
    due_ = lastLap_;
    scheduleFrame();
    if (runner_)
        runner_->skip(std::min(idle, longestThought));
}

Microseconds GameLoop::period() const {
    return scaled(1s, 1 / std::clamp(refreshRate_(), lowestRate, highestRate));
}

// QTimer counts whole milliseconds, so each interval corrects the last one's rounding error.
void GameLoop::scheduleFrame() {
    due_ = std::clamp(due_ + period(), lastLap_ + period() / 4, lastLap_ + period() * 3 / 2);
    timer_.start(std::chrono::round<std::chrono::milliseconds>(due_ - lastLap_));
}

Microseconds GameLoop::lap() {
    const Microseconds now = clock_();
    return now - std::exchange(lastLap_, now);
}

} // namespace serpentine

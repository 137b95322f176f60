#include "app/play/game_loop.h"

namespace serpentine {
namespace {

using namespace std::chrono_literals;

/// Some screens report nonsense.
constexpr qreal lowestRate = 24;
constexpr qreal highestRate = 360;
/// Of a frame. The rest is left for drawing.
constexpr qreal shareForWork = 0.55;
/// After a hiccup a snake slows for a moment, rather than run into a wall unseen.
constexpr Show::Time longestFrame = 100ms;
/// A longer gap would give time to think, so it pauses a game against the clock.
constexpr Show::Time longestHiccup = 500ms;
/// Longer than this without a move, the player is away rather than thinking.
constexpr Show::Time longestThought = 60s;

Show::Time realTime() {
    return std::chrono::round<Show::Time>(std::chrono::steady_clock::now().time_since_epoch());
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

void GameLoop::setShow(Show* show) {
    if (show_)
        show_->disconnect(this);
    show_ = show;
    timer_.stop();
    lap();
    if (show) {
        connect(show, &Show::woken, this, &GameLoop::wake);
        wake();
    }
}

void GameLoop::frame() {
    if (noticeStall())
        return;
    const Show::Time elapsed = lap();
    scheduleFrame();
    if (show_ && elapsed > longestFrame)
        show_->skip(std::min(elapsed - longestFrame, longestThought));
    advance(std::min(elapsed, longestFrame),
            deadlineIn(std::chrono::ceil<std::chrono::milliseconds>(period() * shareForWork)));
}

bool GameLoop::noticeStall() {
    if (!isRunning() || !show_ || !show_->isAgainstTheClock() ||
        clock_() - lastLap_ <= longestHiccup)
        return false;
    lap();
    Q_EMIT stalled();
    return true;
}

QDeadlineTimer GameLoop::deadlineIn(std::chrono::milliseconds time) const {
    return simulatedDeadline_.value_or(QDeadlineTimer(time));
}

void GameLoop::simulate(std::function<Show::Time()> clock, QDeadlineTimer deadline) {
    clock_ = std::move(clock);
    simulatedDeadline_ = deadline;
    lap();
}

void GameLoop::advance(Show::Time elapsed, QDeadlineTimer deadline) {
    wokenInFrame_ = false;
    const bool goesOn = show_ && show_->advance(elapsed, deadline);
    Q_EMIT advanced(elapsed);
    if (!goesOn && !wokenInFrame_)
        timer_.stop();
}

void GameLoop::wake() {
    wokenInFrame_ = true;
    if (timer_.isActive())
        return;
    const Show::Time idle = lap();
    due_ = lastLap_;
    scheduleFrame();
    if (show_)
        show_->skip(std::min(idle, longestThought));
}

Show::Time GameLoop::period() const {
    return scaled(1s, 1 / std::clamp(refreshRate_(), lowestRate, highestRate));
}

// A timer counts whole milliseconds, so each wait makes up for what the last was off by.
void GameLoop::scheduleFrame() {
    due_ = std::clamp(due_ + period(), lastLap_ + period() / 4, lastLap_ + period() * 3 / 2);
    timer_.start(std::chrono::round<std::chrono::milliseconds>(due_ - lastLap_));
}

Show::Time GameLoop::lap() {
    const Show::Time now = clock_();
    return now - std::exchange(lastLap_, now);
}

} // namespace serpentine

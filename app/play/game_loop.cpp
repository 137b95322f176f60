#include "app/play/game_loop.h"

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr auto frameInterval = 16ms;
/// The rest of the frame is left for drawing.
constexpr auto mostWorkInAFrame = 9ms;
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

GameLoop::GameLoop(QObject* parent) : QObject(parent), clock_(realTime) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameInterval);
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
    if (show_ && elapsed > longestFrame)
        show_->skip(std::min(elapsed - longestFrame, longestThought));
    advance(std::min(elapsed, longestFrame), deadlineIn(mostWorkInAFrame));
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
    if (!(show_ && show_->advance(elapsed, deadline)) && !wokenInFrame_)
        timer_.stop();
    Q_EMIT advanced(elapsed);
}

void GameLoop::wake() {
    wokenInFrame_ = true;
    if (timer_.isActive() || !show_)
        return;
    timer_.start();
    show_->skip(std::min(lap(), longestThought));
}

Show::Time GameLoop::lap() {
    const Show::Time now = clock_();
    return now - std::exchange(lastLap_, now);
}

} // namespace serpentine

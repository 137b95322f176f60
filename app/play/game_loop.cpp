#include "app/play/game_loop.h"

namespace serpentine {
namespace {

using namespace std::chrono_literals;

constexpr auto frameInterval = 16ms;
/// The rest of the frame is left for drawing.
constexpr auto mostWorkInAFrame = 9ms;
/// After a stall the game slows for a moment, rather than running the snake into a wall unseen.
constexpr Show::Time longestFrame = 100ms;
/// Longer than this without a move, the player is away rather than thinking.
constexpr Show::Time longestThought = 60s;

} // namespace

GameLoop::GameLoop(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameInterval);
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (stopwatch_.isValid())
            advance(std::min(lap(), longestFrame), QDeadlineTimer(mostWorkInAFrame));
    });
    stopwatch_.start();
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

void GameLoop::advance(Show::Time elapsed, QDeadlineTimer deadline) {
    wokenInFrame_ = false;
    if (!(show_ && show_->advance(elapsed, deadline)) && !wokenInFrame_)
        timer_.stop();
    Q_EMIT advanced();
}

void GameLoop::wake() {
    wokenInFrame_ = true;
    if (timer_.isActive())
        return;
    timer_.start();
    show_->skip(std::min(lap(), longestThought));
}

Show::Time GameLoop::lap() {
    if (!stopwatch_.isValid())
        return {};
    const Show::Time now(stopwatch_.nsecsElapsed() / 1000);
    return now - std::exchange(lastLap_, now);
}

} // namespace serpentine

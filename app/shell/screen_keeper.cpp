#include "app/shell/screen_keeper.h"

#include "app/game/loop/game_loop.h"
#include "app/screens/replay/replay_player.h"
#include "app/shell/screens.h"

#include <QApplication>
#include <QWindow>

namespace serpentine {

namespace {

/// Time enough to think about a hard puzzle.
constexpr std::chrono::minutes longestStandstill(5);
/// Less than the minute that is the shortest delay of most screen savers.
constexpr std::chrono::seconds postponeEvery(20);

} // namespace

ScreenKeeper::ScreenKeeper(Screens& screens, const GameLoop& loop,
                           std::unique_ptr<ScreenSaver> saver)
    : screens_(screens), saver_(std::move(saver)) {
    untilLeft_.setSingleShot(true);
    untilLeft_.setTimerType(Qt::PreciseTimer); // A coarse one may be many seconds out.
    untilLeft_.setInterval(longestStandstill);
    connect(&untilLeft_, &QTimer::timeout, this, &ScreenKeeper::letGo);
    // Any input to a game brings a frame, and so does a replay that starts or stops.
    connect(&loop, &GameLoop::advanced, this, &ScreenKeeper::follow);
    connect(&screens, &Screens::shown, this, &ScreenKeeper::follow);
    connect(qApp, &QApplication::focusWindowChanged, this, &ScreenKeeper::follow,
            Qt::QueuedConnection);
    follow();
}

bool ScreenKeeper::isRunning() const {
    const Screen screen = screens_.navigator().current();
    const ReplayPlayer* replay = screens_.replay().player();
    return QApplication::activeWindow() &&
           (isLive(screen) || (screen == Screen::Replay && replay && replay->isPlaying()));
}

void ScreenKeeper::follow() {
    if (!isRunning())
        return letGo();
    if (!std::exchange(keeping_, true))
        saver_->inhibit(tr("A game is running"));
    else if (untilLeft_.remainingTimeAsDuration() > longestStandstill - postponeEvery)
        return;
    saver_->postpone();
    untilLeft_.start();
}

void ScreenKeeper::letGo() {
    untilLeft_.stop();
    if (std::exchange(keeping_, false))
        saver_->allow();
}

} // namespace serpentine

#pragma once

#include "app/game/loop/game_runner.h"
#include "core/session/driver.h"

namespace serpentine {

/// A game that is being played. It gives the driver real time, and has the stage show the result.
class LiveGame : public GameRunner {
    Q_OBJECT

public:
    /// The session must outlive this object. `makeStage` is passed the driver.
    LiveGame(Session& session, const std::function<std::unique_ptr<Stage>(Driver&)>& makeStage);

    const Driver& driver() const { return driver_; }
    Stage& stage() override { return *stage_; }
    bool advance(Microseconds elapsed, QDeadlineTimer deadline) override;
    void skip(Microseconds idle) override;
    bool isAgainstTheClock() const override;
    /// The last move or the end of a round is still being shown.
    bool isBusy() const { return stage_->isBusy() || driver_.isOnBreak(); }

    void setPaused(bool paused);
    /// Takes back `finished`, which comes again unless the game is revived first.
    void reopen() { finished_ = false; }

Q_SIGNALS:
    /// Emitted once, when the game is over and its last move has been shown.
    void finished();

private:
    const Session& session_;
    Driver driver_;
    std::unique_ptr<Stage> stage_;
    bool paused_ = false;
    bool finished_ = false;
};

} // namespace serpentine

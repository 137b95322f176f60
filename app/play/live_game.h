#pragma once

#include "app/play/show.h"

#include <memory>

namespace serpentine {

/// A session being played: real time becomes whole ticks here.
class LiveGame : public Show {
    Q_OBJECT

public:
    /// The stage must show this session.
    LiveGame(std::unique_ptr<Session> session, std::unique_ptr<Stage> stage);
    ~LiveGame() override;

    Session& session() { return *session_; }
    Stage& stage() override { return *stage_; }
    bool advance(Time elapsed, QDeadlineTimer deadline) override;
    void skip(Time idle) override;
    bool isAgainstTheClock() const override;

    void setPaused(bool paused);

Q_SIGNALS:
    /// Once, when the game is over and its last move has been shown.
    void finished();

private:
    void runClock(Time elapsed, QDeadlineTimer deadline);

    std::unique_ptr<Session> session_;
    std::unique_ptr<Stage> stage_;
    Time sinceTick_{};
    Time countdown_{};
    bool paused_ = false;
    bool finished_ = false;
};

} // namespace serpentine

#pragma once

#include "app/game/loop/game_runner.h"

namespace serpentine {

class Party;

namespace net {
class GuestMatch;
}

/// A match with other computers. It goes on whether or not there are frames, and never pauses.
class RemoteGame : public GameRunner {
    Q_OBJECT

public:
    using MakeStage = std::function<std::unique_ptr<Stage>(Session&, const RemotePlay&)>;

    /// The party and the match must outlive it.
    RemoteGame(Party& party, net::GuestMatch& match, MakeStage makeStage);

    Stage& stage() override { return *stage_; }
    bool advance(Microseconds elapsed, QDeadlineTimer deadline) override;
    bool isFinished() const { return isFinished_; }

Q_SIGNALS:
    /// Emitted once, when the match has ended and its last move has been shown.
    void finished();

private:
    std::unique_ptr<Stage> newStage();

    Party& party_;
    net::GuestMatch& match_;
    MakeStage makeStage_;
    std::unique_ptr<Stage> stage_;
    int jumps_;
    /// What a frame last saw of the match.
    std::tuple<std::int64_t, std::uint64_t, int, bool> seen_;
    Microseconds sinceEnd_{};
    bool isFinished_ = false;
};

} // namespace serpentine

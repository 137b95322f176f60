#pragma once

#include "core/net/protocol.h"
#include "core/net/turn_outbox.h"

#include <memory>

namespace serpentine {
class Session;
}

namespace serpentine::net {

/// A real-time match as it will probably be a moment from now: what the host has confirmed, then
/// the guest's own turns, and guesses for everyone else. Its session signals each tick once, when
/// time first reaches it, and is corrected in silence.
class Forecast {
public:
    /// The confirmed session must outlive it.
    Forecast(const Session& confirmed, std::vector<int> ownSeats);
    ~Forecast();

    Session& session() const { return *shown_; }
    /// How much of the present tick has passed, from 0 to 1.
    double tickShare() const { return share_; }
    int countdown() const { return countdown_; }
    /// How often it has had to stand still because nothing more was confirmed.
    int stalls() const { return stalls_; }

    /// The confirmed session has moved on. `nextTickAt` is on the host's clock.
    void follow(std::optional<Time> nextTickAt);
    /// Runs up to this time on the host's clock. Turns that were kept for the start go out.
    void advanceTo(Time time, TurnOutbox& outbox);
    /// Guesses nothing.
    void showConfirmed();
    /// Sends a turn for the tick that shows, or keeps it until the countdown ends.
    void submit(Action action, TurnOutbox& outbox);
    int turnsSent() const { return turnsSent_; }

private:
    void run(Session& session, Time time, std::int64_t lastTick, TurnOutbox& outbox);
    void applyOwnTurns(Session& session, const TurnOutbox& outbox);

    const Session& confirmed_;
    std::vector<int> ownSeats_;
    int seats_;
    std::unique_ptr<Session> shown_;
    std::map<int, std::string> kept_;
    std::optional<Time> confirmedTickAt_;
    Time nextTickAt_{};
    std::size_t turnsApplied_ = 0;
    bool isStale_ = false;
    bool isStalled_ = false;
    double share_ = 1;
    int countdown_ = 0;
    int stalls_ = 0;
    int turnsSent_ = 0;
};

} // namespace serpentine::net

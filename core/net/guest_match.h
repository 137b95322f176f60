#pragma once

#include "core/net/forecast.h"
#include "core/net/host_clock.h"
#include "core/net/match_summary.h"

namespace serpentine::net {

/// A guest's copy of a match. Nothing counts as confirmed until its digest agrees with the host's.
class GuestMatch {
public:
    /// Null unless the snapshot is a match that plays here as it did on the host.
    static std::shared_ptr<GuestMatch> from(const Snapshot& snapshot, MemberId self);
    ~GuestMatch();

    int number() const { return number_; }
    const std::vector<Place>& places() const { return places_; }
    /// Empty for someone who watches.
    const std::vector<int>& ownSeats() const { return ownSeats_; }

    /// What has surely happened.
    Session& confirmed() const { return *confirmed_; }
    /// What the player should see and act on. It has their own turns before they are confirmed.
    Session& shown() const { return forecast_ ? forecast_->session() : *hopeful_; }
    double tickShare() const { return forecast_ ? forecast_->tickShare() : 1; }
    int countdown() const { return forecast_ ? forecast_->countdown() : 0; }
    /// Rises whenever the sessions change in a way that their signals have not told.
    int jumps() const { return jumps_; }

    /// False if it is not this guest's to take. In a game of turns, also if the rules refuse it.
    bool submit(Action action);

    /// It was played to its end, or was stopped.
    bool hasEnded() const { return hasEnded_; }
    /// The end came from the host. Otherwise the match may be going on without this guest.
    bool isSettled() const { return hasLastPulse_; }
    MatchSummary summary() const { return MatchSummary::of(*confirmed_, places_); }
    int turns() const { return forecast_ ? forecast_->turnsSent() : movesSent_; }
    /// Those that missed the tick that they were meant for, or that never arrived.
    int lateTurns() const { return lateAtHost_ + lostTurns_; }
    int stalls() const { return forecast_ ? forecast_->stalls() : 0; }

private:
    friend class Guest;

    GuestMatch(const Snapshot& snapshot, MemberId self, std::unique_ptr<Session> session);

    /// Starts again from a snapshot of this match. False if that does not play here.
    bool mend(const Snapshot& snapshot);
    /// False if the pulse shows a difference, in which case nothing has changed.
    bool follow(const Pulse& pulse);
    void followTurns(std::span<const Input> inputs, std::int64_t ticks);
    void advanceTo(Time now);
    std::optional<Turns> messageAt(Time now);
    void end();

    int number_;
    std::vector<Place> places_;
    std::vector<int> ownSeats_;
    std::unique_ptr<Session> confirmed_;
    /// A real-time game has the first of these, and a game of turns the second.
    std::optional<Forecast> forecast_;
    std::unique_ptr<Session> hopeful_;
    bool isAhead_ = false; ///< `hopeful_` has moves that are not confirmed.
    TurnOutbox outbox_;
    HostClock clock_;
    std::int64_t lastPulseAt_ = -1;
    std::optional<Time> now_;
    int jumps_ = 0;
    int movesSent_ = 0;
    int lateAtHost_ = 0;
    int lostTurns_ = 0;
    bool hasEnded_ = false;
    bool hasLastPulse_ = false;
};

} // namespace serpentine::net

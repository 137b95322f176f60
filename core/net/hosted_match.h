#pragma once

#include "core/net/match_summary.h"
#include "core/net/protocol.h"
#include "core/session/driver.h"

#include <deque>

namespace serpentine::net {

/// The one true copy of a match. It keeps time, takes each guest's turns at the ticks that they
/// name, and has bots play for whoever is silent.
class HostedMatch {
public:
    HostedMatch(int number, std::unique_ptr<Session> session, std::vector<Place> places, Time now);
    ~HostedMatch();

    int number() const { return number_; }
    const std::vector<Place>& places() const { return places_; }
    MatchSummary summary() const { return MatchSummary::of(*session_, places_); }
    /// It was played to its end, or was stopped.
    bool hasEnded() const;
    void stop() { isStopped_ = true; }

    /// Begins a new epoch with a member, who need not have a seat.
    Snapshot snapshotFor(MemberId member, int epoch);
    /// False if the member has sent turns for a seat that is not theirs.
    bool hear(MemberId member, const Turns& turns);
    /// A bot takes the member's seats at once, until they are heard again.
    void dismiss(MemberId member);
    bool knows(MemberId member) const { return feeds_.contains(member); }
    bool isSilent(MemberId member, Time time = patience) const;

    /// Sets the clock without playing, so that what is heard next has the right time.
    void setTime(Time now) { now_ = now; }
    /// Plays up to the time that was set.
    void play();
    /// The member is further behind than a pulse can make up.
    bool needsSnapshot(MemberId member) const;
    /// Nothing unless one is due.
    std::optional<Pulse> pulseFor(MemberId member);

private:
    /// What passes between the match and one member in one epoch.
    struct Feed {
        int epoch = 0;
        std::optional<Time> heardAt;
        std::optional<std::int64_t> clockGap;
        std::size_t inputsSeen = 0;
        int turnsHeard = 0;
        int turnsLate = 0;
        std::deque<Input> waiting;
        std::optional<Time> pulsedAt;
        std::int64_t pulsedProgress = 0;
        bool hasLastPulse = false;
    };

    void playSlice(Time length);
    void takeTurns(Feed& feed);
    void playForTheSilent();
    std::int64_t progress() const;

    int number_;
    std::unique_ptr<Session> session_;
    std::vector<Place> places_;
    Driver driver_;
    Seats standIns_;
    std::map<MemberId, Feed> feeds_;
    Time now_;
    Time playedUntil_;
    Time withBotsAlone_{};
    /// In a game of turns, the time since an input, and since the turn passed.
    Time sinceInput_{};
    Time sinceTurn_{};
    std::size_t inputsNoted_ = 0;
    int moverNoted_;
    bool isStopped_ = false;
};

} // namespace serpentine::net

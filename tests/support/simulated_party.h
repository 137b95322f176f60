#pragma once

#include "core/net/guest.h"
#include "core/net/host.h"
#include "core/session/seat.h"
#include "tests/support/simulated_network.h"

#include <deque>

namespace serpentine {

/// A guest whose seats are played by a bot that sees only what a person would.
struct SimulatedGuest {
    SimulatedGuest(SimulatedNetwork& network, const std::string& from, const net::Join& join);

    /// A bot's turn is made at a random moment of its tick, as a person's is.
    void advance(net::Time elapsed, Random& random);

    std::string address;
    std::unique_ptr<net::Dialler> dialler;
    net::Guest guest;
    std::shared_ptr<net::GuestMatch> match;
    std::vector<net::Cheer> cheers;
    /// Empty for a guest who does nothing in a match.
    std::string bot = "medium";
    /// It is not even advanced, like a program that has hung.
    bool isFrozen = false;

private:
    Seats seats_;
    std::int64_t tick_ = -1;
    double actsAt_ = 0;
};

MatchPlan versusPlan(int rounds = 1);
MatchPlan duelPlan();

/// A host and its guests, in simulated time.
class SimulatedParty {
public:
    static constexpr net::Time step = std::chrono::milliseconds(4);

    /// It has no host until it is opened.
    SimulatedParty() = default;
    explicit SimulatedParty(const net::Host::Terms& terms, std::uint64_t seed = 1);

    void open(const net::Host::Terms& terms);
    /// With the invite, from an address of its own.
    SimulatedGuest& invite(const std::string& name);
    SimulatedGuest& add(const std::string& address, const net::Join& join);
    net::Join joinOf(const std::string& name) const;

    void run(net::Time time);
    /// False if that has not come true within the time.
    bool runUntil(const std::function<bool()>& isDone, net::Time most = std::chrono::minutes(30));
    /// Until the host and all who are still there have seen the end. Nothing if that never comes.
    std::optional<net::MatchSummary> finishMatch();

    Random random;
    SimulatedNetwork network;
    std::unique_ptr<net::Transport> listener;
    std::unique_ptr<net::Host> host;
    std::deque<SimulatedGuest> guests;
};

} // namespace serpentine

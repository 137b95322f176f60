#include "tests/support/simulated_party.h"

#include "core/session/session.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/rules/stock_arenas.h"

namespace serpentine {

SimulatedGuest::SimulatedGuest(SimulatedNetwork& network, const std::string& from,
                               const net::Join& join)
    : address(from), dialler(network.diallerAt(from)), guest(*dialler, join) {}

void SimulatedGuest::advance(net::Time elapsed, Random& random) {
    const net::Guest::News news = guest.advance(elapsed);
    cheers.insert(cheers.end(), news.cheers.begin(), news.cheers.end());
    if (!news.matches.empty()) {
        seats_.clear();
        match = news.matches.back();
        for (const int seat : match->ownSeats())
            seats_.push_back(match->shown().makeStandIn(seat, bot));
    }
    if (!match || match->hasEnded() || bot.empty())
        return;
    if (std::exchange(tick_, match->shown().ticks()) != match->shown().ticks())
        actsAt_ = random.below(90) / 100.0;
    if (match->tickShare() < actsAt_)
        return;
    for (const auto& seat : seats_)
        if (const auto action = seat->poll(match->shown()))
            match->submit(*action);
    guest.flush();
}

MatchPlan versusPlan(int rounds) {
    return {.game = "snake",
            .boards = {snake::arenaText(snake::openArena({24, 18}, snake::Edges::Solid))},
            .rounds = rounds,
            .speed = static_cast<int>(snake::Speed::Fast)};
}

MatchPlan duelPlan() {
    return {.game = "gems"};
}

SimulatedParty::SimulatedParty(const net::Host::Terms& terms, std::uint64_t seed)
    : random(seed), network(random.next()) {
    open(terms);
}

void SimulatedParty::open(const net::Host::Terms& terms) {
    listener = network.listen();
    host = std::make_unique<net::Host>(*listener, terms, [this] { return random.next(); });
}

SimulatedGuest& SimulatedParty::invite(const std::string& name) {
    return add("address of " + name, joinOf(name));
}

SimulatedGuest& SimulatedParty::add(const std::string& address, const net::Join& join) {
    return guests.emplace_back(network, address, join);
}

net::Join SimulatedParty::joinOf(const std::string& name) const {
    return {.pass = host->lobby().pass, .entry = {{{name}}}};
}

void SimulatedParty::run(net::Time time) {
    runUntil([] { return false; }, time);
}

bool SimulatedParty::runUntil(const std::function<bool()>& isDone, net::Time most) {
    for (; most > net::Time() && !isDone(); most -= step) {
        network.advance(step);
        if (host)
            host->advance(step);
        for (SimulatedGuest& guest : guests)
            if (!guest.isFrozen)
                guest.advance(step, random);
    }
    return isDone();
}

std::optional<net::MatchSummary> SimulatedParty::finishMatch() {
    std::optional<net::MatchSummary> summary;
    const bool isOver = runUntil([&] {
        summary = summary ? summary : host->takeEnded();
        return summary && std::ranges::all_of(guests, [](const SimulatedGuest& guest) {
                   return guest.isFrozen || !guest.match || guest.match->hasEnded();
               });
    });
    return isOver ? summary : std::nullopt;
}

} // namespace serpentine

// The part of Host that decides who comes in.

#include "core/net/host.h"
#include "core/net/hosted_match.h"

using namespace std::chrono_literals;

namespace serpentine::net {
namespace {

/// Several heartbeats.
constexpr Time timeToSpeakUp = 800ms;

} // namespace

void Host::answerDoor(PeerId peer, const Join& join) {
    const std::string& address = connections_.at(peer).address;
    if (!callers_[address].joins.admits(join, now_))
        return hangUp(peer, 0s);
    if (Venue::Guest* guest = venue_.holderOf(join.token))
        return welcome(peer, join, *guest);
    if (!join.pass.empty() && !venue_.isInvited(join))
        return sendAway(peer, Farewell::WrongInvite);
    // Someone who was removed may have learnt the new pass, or may share a router with a friend.
    if (join.pass.empty() || venue_.isBarred(address))
        return knock(peer, join);
    letIn(peer, join, true);
}

void Host::knock(PeerId peer, const Join& join) {
    Connection& connection = connections_.at(peer);
    int knocks = 0;
    bool isPestering = now_ < callers_[connection.address].mayKnockAt;
    for (const auto& [id, other] : connections_) {
        knocks += other.knock ? 1 : 0;
        isPestering = isPestering || (other.knock && other.address == connection.address);
    }
    if (isPestering || knocks == mostKnocks || venue_.leader() == 0 ||
        (join.pass.empty() && venue_.isBarred(connection.address)))
        return sendAway(peer, Farewell::NotLetIn);
    connection.knock = join;
    connection.expiresAt = now_ + timeToBeLetIn;
}

void Host::letIn(PeerId peer, const Join& join, bool mayWait) {
    Connection& connection = connections_.at(peer);
    const std::vector<Venue::Guest*> namesakes = venue_.namesakesOf(join.entry, connection.address);
    // The connection of a program that was killed stays open for some seconds.
    for (Venue::Guest* namesake : namesakes)
        if (!namesake->peer || (isPlaying_ && match_->isSilent(namesake->id, timeToSpeakUp)))
            return welcome(peer, join, *namesake);
    if (mayWait && isPlaying_ && !namesakes.empty()) {
        connection.held = join;
        connection.expiresAt = now_ + timeToSpeakUp;
        return;
    }
    Venue::Guest* guest = !join.needsSeat || hasSeatsFor(join.entry)
                              ? venue_.add(join.entry, connection.address)
                              : nullptr;
    guest ? welcome(peer, join, *guest) : sendAway(peer, Farewell::Full);
}

void Host::welcome(PeerId peer, const Join& join, Venue::Guest& guest) {
    if (guest.peer)
        sendAway(*guest.peer, Farewell::Replaced);
    Connection& connection = connections_.at(peer);
    guest.peer = peer;
    guest.address = connection.address;
    guest.entry = join.entry;
    connection.member = guest.id;
    hasNewcomer_ = true;
    send(peer, Welcome{guest.id, guest.token});
    send(peer, terms_.plan);
    publishLobby();
    for (HostedMatch* match : {matchBefore_.get(), match_.get()})
        if (match && (!match->hasEnded() ||
                      (match->number() == join.unfinishedMatch && match->knows(guest.id)))) {
            sendSnapshot(guest, *match);
            sendPulse(guest, *match);
        }
}

void Host::tendDoor() {
    std::vector<PeerId> due;
    for (const auto& [peer, connection] : connections_)
        if (connection.member == 0 && connection.expiresAt <= now_)
            due.push_back(peer);
    for (const PeerId peer : due)
        if (const auto join = std::exchange(connections_.at(peer).held, std::nullopt))
            letIn(peer, *join, false);
        else
            sendAway(peer, Farewell::NotLetIn);
    std::erase_if(callers_, [this](const auto& caller) {
        return caller.second.joins.isFull(now_) && caller.second.mayKnockAt <= now_;
    });
}

bool Host::hasSeatsFor(const Entry& entry) const {
    const bool isLastMatch = match_ && match_->number() == terms_.matches;
    return !isLastMatch && venue_.seatsTaken(room()) + std::ssize(entry.people) <= room();
}

} // namespace serpentine::net

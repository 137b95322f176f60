#include "core/net/host.h"

#include "core/net/hosted_match.h"
#include "core/net/wire.h"
#include "core/session/games.h"
#include "core/session/playback.h"

using namespace std::chrono_literals;

namespace serpentine::net {
namespace {

constexpr Time timeToJoin = 5s;
constexpr Time pauseAfterANo = 10s;
constexpr Time shortestCheerGap = 700ms;
/// However much is waiting, the match goes on after so many events.
constexpr int mostEventsAtOnce = 2'000;

Result<int> roomFor(const MatchPlan& plan) {
    const auto game = gameNamed(plan.game);
    return game ? game->roomIn(plan) : game.error();
}

} // namespace

Host::Host(Transport& transport, Terms terms, const Chance& chance)
    : transport_(transport), terms_(std::move(terms)), chance_(chance),
      room_(*roomFor(terms_.plan)), venue_(chance, terms_.hasOwner) {
    publishLobby();
}

Host::~Host() {
    close();
}

void Host::advance(Time elapsed) {
    if (isClosed_)
        return;
    now_ += elapsed;
    if (match_)
        match_->setTime(now_);
    for (int events = 0; events < mostEventsAtOnce; ++events) {
        const auto event = transport_.poll();
        if (!event)
            break;
        if (event->type == TransportEvent::Type::Opened)
            connections_[event->peer] = {event->data, now_ + timeToJoin};
        else if (event->type == TransportEvent::Type::Received)
            receive(event->peer, event->data);
        else
            hangUp(event->peer, timeToComeBack);
    }
    tendDoor();
    if (!isPlaying_) {
        venue_.forgetThoseAway(now_);
        if (hasQuorum())
            startMatch();
    }
    if (match_)
        runMatch();
    publishLobby();
    if (match_ && !isPlaying_ && match_->number() == terms_.matches)
        close();
    transport_.flush();
}

void Host::close() {
    if (std::exchange(isClosed_, true))
        return;
    if (isPlaying_) {
        match_->stop();
        runMatch();
    }
    while (!connections_.empty())
        sendAway(connections_.begin()->first, Farewell::HostLeft);
    transport_.flush();
}

void Host::receive(PeerId peer, std::string_view bytes) {
    const auto found = connections_.find(peer);
    if (found == connections_.end())
        return;
    Connection& connection = found->second;
    const auto message = bytes.size() <= longestGuestMessage ? decode(bytes) : std::nullopt;
    if (!message || !connection.allowance.admits(*message, now_))
        return hangUp(peer, timeToComeBack);
    if (Venue::Guest* guest = venue_.find(connection.member)) {
        if (!std::visit([&](const auto& body) { return hear(*guest, body); }, *message))
            hangUp(peer, timeToComeBack);
    } else if (const auto* join = std::get_if<Join>(&*message);
               join && !connection.knock && !connection.held) {
        answerDoor(peer, *join);
    } else {
        hangUp(peer, 0s);
    }
}

bool Host::hear(Venue::Guest& guest, const Entry& entry) {
    guest.entry = entry;
    return true;
}

bool Host::hear(Venue::Guest& guest, const Request& request) {
    using enum Request::Type;
    if (request.type == Leave) {
        hangUp(*guest.peer, 0s);
    } else if (request.type == Mend) {
        ++differences_;
        if (match_)
            sendSnapshot(guest, *match_);
    } else {
        guest.isReady = guest.isReady || (request.type == Play && !isPlaying_);
        if (guest.id == venue_.leader())
            obeyLeader(request);
    }
    return true;
}

bool Host::hear(Venue::Guest& guest, const Turns& turns) {
    return !match_ || match_->hear(guest.id, turns);
}

bool Host::hear(Venue::Guest& guest, const Cheer& cheer) {
    std::optional<Time>& last = connections_.at(*guest.peer).cheeredAt;
    if (!last || now_ - *last >= shortestCheerGap) {
        last = now_;
        sendToAll(Cheer{cheer.emote, guest.id});
    }
    return true;
}

bool Host::hear(Venue::Guest& guest, const MatchPlan& plan) {
    // The lead may have passed to someone else while this was on its way.
    const auto room = guest.id == venue_.leader() ? roomFor(plan) : Fault{};
    if (room && *room >= terms_.quorum) {
        terms_.plan = plan;
        room_ = *room;
        sendToAll(plan);
    } else {
        send(*guest.peer, terms_.plan);
    }
    return true;
}

void Host::obeyLeader(const Request& request) {
    using enum Request::Type;
    const auto door = connections_.find(request.number);
    const bool knocks = door != connections_.end() && door->second.knock;
    if (request.type == Play && !isPlaying_ && terms_.quorum == 0) {
        startMatch();
    } else if (request.type == Stop && isPlaying_) {
        match_->stop();
    } else if (request.type == Admit && knocks) {
        letIn(door->first, *std::exchange(door->second.knock, std::nullopt), true);
    } else if (request.type == Decline && knocks) {
        callers_[door->second.address].mayKnockAt = now_ + pauseAfterANo;
        sendAway(door->first, Farewell::NotLetIn);
    } else if (const Venue::Guest* guest = venue_.find(request.number);
               request.type == Remove && guest && guest->id != venue_.leader()) {
        if (guest->peer)
            sendAway(*guest->peer, Farewell::Removed);
        venue_.expel(request.number);
    }
}

void Host::sendAway(PeerId peer, Farewell farewell) {
    send(peer, farewell);
    hangUp(peer, 0s);
}

void Host::hangUp(PeerId peer, Time keptFor) {
    const auto found = connections_.find(peer);
    if (found == connections_.end())
        return;
    if (Venue::Guest* guest = venue_.find(found->second.member)) {
        guest->peer.reset();
        guest->awayUntil = now_ + keptFor;
        if (match_)
            match_->dismiss(guest->id);
    }
    connections_.erase(found);
    transport_.close(peer);
}

bool Host::hasQuorum() const {
    const std::vector<Member> members = venue_.members(room());
    return terms_.quorum > 0 && venue_.seatsTaken(room()) == terms_.quorum &&
           std::ranges::all_of(
               members, [](const Member& member) { return member.seats == 0 || member.isReady; });
}

void Host::startMatch() {
    const int earlier = match_ ? match_->number() : 0;
    const std::vector<Place> places = seatingOf(venue_.members(room()));
    MatchTurnout turnout{.earlier = earlier};
    std::ranges::transform(places, std::back_inserter(turnout.boosters),
                           [](const Place& place) { return place.person.booster; });
    if (places.empty())
        return;
    // On a designer's board, some deals have no first move. The plan was checked with seed 0.
    const auto start = [&](std::uint64_t seed) {
        turnout.seed = seed;
        return startSession(gameNamed(terms_.plan.game)->planned(terms_.plan, turnout));
    };
    auto session = start(chance_());
    if (!session)
        session = start(0);
    matchBefore_ = std::exchange(
        match_, std::make_unique<HostedMatch>(earlier + 1, *std::move(session), places, now_));
    isPlaying_ = true;
    attendedAt_ = now_;
    venue_.clearReadiness();
    for (const Venue::Guest& guest : venue_.guests())
        if (guest.peer)
            sendSnapshot(guest, *match_);
}

void Host::runMatch() {
    if (venue_.leader() != 0)
        attendedAt_ = now_;
    else if (now_ - attendedAt_ > timeToComeBack)
        match_->stop();
    match_->play();
    for (const Venue::Guest& guest : venue_.guests()) {
        if (!guest.peer)
            continue;
        if (match_->needsSnapshot(guest.id))
            sendSnapshot(guest, *match_);
        sendPulse(guest, *match_);
    }
    if (match_->hasEnded() && std::exchange(isPlaying_, false))
        ended_ = match_->summary();
}

void Host::sendSnapshot(const Venue::Guest& guest, HostedMatch& match) {
    send(*guest.peer, match.snapshotFor(guest.id, ++epochs_));
}

void Host::sendPulse(const Venue::Guest& guest, HostedMatch& match) {
    if (const auto pulse = match.pulseFor(guest.id))
        send(*guest.peer, *pulse, pulse->isLast ? Delivery::Reliable : Delivery::Latest);
}

void Host::publishLobby() {
    Lobby lobby{venue_.members(room()), venue_.leader(), {}, venue_.pass(), room(),
                terms_.quorum,          isPlaying_};
    for (Member& member : lobby.members)
        member.isAway = member.isAway || (isPlaying_ && match_->isSilent(member.id));
    for (const auto& [peer, connection] : connections_)
        if (connection.knock)
            lobby.knocks.push_back({peer, connection.knock->entry.people.front().name});
    if (!std::exchange(hasNewcomer_, false) && lobby == lobby_)
        return;
    lobby_ = lobby;
    lobby.knocks.clear();
    for (const Venue::Guest& guest : venue_.guests())
        if (guest.peer)
            send(*guest.peer, guest.id == lobby.leader ? lobby_ : lobby);
}

void Host::send(PeerId peer, const Message& message, Delivery delivery) {
    transport_.send(peer, encode(message), delivery);
}

void Host::sendToAll(const Message& message) {
    for (const Venue::Guest& guest : venue_.guests())
        if (guest.peer)
            send(*guest.peer, message);
}

} // namespace serpentine::net

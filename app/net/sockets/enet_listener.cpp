#include "app/net/sockets/enet_listener.h"

namespace serpentine {
namespace {

/// Members, those who knock, and those who are still dialling.
constexpr std::size_t mostHostConnections = 64;
constexpr net::Time timeToGreet = std::chrono::seconds(5);
/// Each costs a signature.
constexpr int mostGreetingsAtOnce = 16;

} // namespace

std::unique_ptr<EnetListener> EnetListener::open(Ipv4 address, quint16 port) {
    auto listener = std::make_unique<EnetListener>(address, port);
    return listener->socket_.isOpen() ? std::move(listener) : nullptr;
}

EnetListener::EnetListener(Ipv4 address, quint16 port)
    : address_(address), socket_(address, port, mostHostConnections, net::longestGuestMessage) {}

std::optional<net::TransportEvent> EnetListener::poll() {
    using enum net::TransportEvent::Type;
    for (int count = 0; count < mostGreetingsAtOnce; ++count) {
        auto event = socket_.poll();
        if (!event)
            break;
        if (event->wasSealed || event->type == Closed)
            return net::TransportEvent{event->type, event->peer, std::move(event->data)};
        if (event->type == Received && greet(event->peer, event->data))
            return {{Opened, event->peer, socket_.addressOf(event->peer).toStdString()}};
    }
    socket_.dropUnsecured(timeToGreet);
    if (announcer_)
        announcer_->answer();
    return std::nullopt;
}

bool EnetListener::greet(net::PeerId peer, std::string_view greeting) {
    auto answer = identity_.answer(greeting);
    if (answer)
        socket_.send(peer, answer->reply, net::Delivery::Reliable);
    if (!answer || !answer->channel) {
        socket_.close(peer);
        return false;
    }
    socket_.secure(peer, *std::move(answer->channel));
    return true;
}

Invite EnetListener::invite() const {
    Invite invite = ownInvite();
    QStringList hosts;
    for (const Adapter& adapter : adapters(address_))
        if (!adapter.isLoopback())
            hosts << ipv4Text(adapter.address);
    if (!hosts.isEmpty())
        invite.hosts = hosts.mid(0, Invite::mostHosts);
    return invite;
}

Invite EnetListener::ownInvite() const {
    return {{ipv4Text(address_ == anyAddress ? loopbackAddress : address_)},
            socket_.port(),
            identity_.fingerprint()};
}

void EnetListener::setPoster(std::optional<Poster> poster) {
    if (!poster)
        return announcer_.reset();
    if (!announcer_)
        announcer_.emplace(address_);
    announcer_->setGame({*std::move(poster), ownInvite()});
}

} // namespace serpentine

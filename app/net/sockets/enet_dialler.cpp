#include "app/net/sockets/enet_dialler.h"

#include "resources/jobs/executor.h"

using namespace std::chrono_literals;

namespace serpentine {
namespace {

/// ENet waits twice as long before each retry, which is too slow for getting back into a match. So
/// a new call starts now and then, beside those that are still waiting.
constexpr net::Time callGap = 700ms;
constexpr net::Time longestCall = 3s;
constexpr std::size_t mostCalls = Invite::mostHosts * (longestCall / callGap + 2);

/// An invite to this computer opens nothing towards any other.
Ipv4 localAddressFor(const Invite& invite) {
    const bool isLocal = std::ranges::all_of(invite.hosts, [](const QString& host) {
        return Adapter{parseIpv4(host).value_or(anyAddress)}.isLoopback();
    });
    return isLocal ? loopbackAddress : anyAddress;
}

} // namespace

EnetDialler::EnetDialler(Invite invite)
    : invite_(std::move(invite)),
      socket_(localAddressFor(invite_), 0, mostCalls, net::longestHostMessage) {
    const auto note = [addresses = addresses_](const QList<Ipv4>& found) {
        const QMutexLocker lock(&addresses->mutex);
        addresses->found << found.mid(0, 1);
    };
    for (const QString& host : std::as_const(invite_.hosts))
        if (const auto address = parseIpv4(host))
            note({*address});
        else
            executor::runDetached([note, host] { note(lookUp(host)); });
}

void EnetDialler::dial() {
    if (!socket_.isOpen())
        return;
    socket_.dropAllBut(std::nullopt);
    handshakes_.clear();
    open_.reset();
    nextCallAt_ = steadyTime();
}

std::optional<net::TransportEvent> EnetDialler::poll() {
    if (!socket_.isOpen())
        return std::nullopt;
    if (nextCallAt_ && steadyTime() >= *nextCallAt_)
        callAgain();
    for (std::size_t count = 0; count < mostCalls; ++count) {
        auto event = socket_.poll();
        if (!event)
            break;
        if (auto news = follow(*std::move(event)))
            return news;
    }
    return std::nullopt;
}

void EnetDialler::callAgain() {
    socket_.dropUnsecured(longestCall);
    const QMutexLocker lock(&addresses_->mutex);
    for (const Ipv4 address : std::as_const(addresses_->found))
        socket_.connect(address, invite_.port);
    if (!addresses_->found.isEmpty())
        nextCallAt_ = steadyTime() + callGap;
}

std::optional<net::TransportEvent> EnetDialler::follow(EnetSocket::Event event) {
    using enum net::TransportEvent::Type;
    if (event.peer == open_)
        return net::TransportEvent{event.type, event.peer, std::move(event.data)};
    const auto handshake = handshakes_.extract(event.peer);
    if (event.type == Opened && nextCallAt_) {
        socket_.send(event.peer, handshakes_[event.peer].greeting(), net::Delivery::Reliable);
        return std::nullopt;
    }
    if (event.type != Received || !handshake) {
        socket_.close(event.peer);
        return std::nullopt;
    }
    auto channel = handshake.mapped().finish(event.data, invite_.fingerprint);
    if (!channel) {
        socket_.close(event.peer);
        return channel.error();
    }
    socket_.secure(event.peer, *std::move(channel));
    socket_.dropAllBut(event.peer);
    open_ = event.peer;
    nextCallAt_.reset();
    return {{Opened, event.peer}};
}

void EnetDialler::send(net::PeerId peer, std::string_view message, net::Delivery delivery) {
    if (peer == open_)
        socket_.send(peer, message, delivery);
}

void EnetDialler::close(net::PeerId peer) {
    if (peer == open_)
        socket_.close(peer);
}

void EnetDialler::flush() {
    if (socket_.isOpen())
        socket_.flush();
}

void EnetDialler::wait(net::Time most) {
    if (socket_.isOpen())
        socket_.wait(most);
    else
        QThread::usleep(static_cast<unsigned long>(most.count()));
}

void EnetDialler::drain(net::Time most) {
    if (socket_.isOpen())
        socket_.drain(most);
}

} // namespace serpentine

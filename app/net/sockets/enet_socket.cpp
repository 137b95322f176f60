#include "app/net/sockets/enet_socket.h"

#include <QScopedValueRollback>
#include <QtEndian>

#include <enet/enet.h>

#include <span>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

/// One for each kind of delivery, so that a lost reliable message holds up no pulse.
constexpr std::size_t channelCount = 2;
constexpr std::size_t mostConnectionsFromAnAddress = 32;
/// In milliseconds: ENet gives up on a peer that answers nothing for between these two.
constexpr enet_uint32 shortestTimeout = 5'000;
constexpr enet_uint32 longestTimeout = 10'000;
/// Forged packets make no event, so a flood of them must not keep one call busy.
constexpr int mostPacketsAtOnce = 256;

} // namespace

net::Time steadyTime() {
    return std::chrono::duration_cast<net::Time>(
        std::chrono::steady_clock::now().time_since_epoch());
}

void startEnet() {
    // If Windows has no sockets, opening one fails too, and that is reported.
    [[maybe_unused]] static const int status = enet_initialize();
}

EnetSocket::EnetSocket(Ipv4 address, quint16 port, std::size_t mostConnections,
                       std::size_t longestArrival) {
    startEnet();
    const ENetAddress place{qToBigEndian(address), port};
    host_ = enet_host_create(&place, mostConnections, channelCount, 0, 0);
    if (!host_)
        return;
    host_->duplicatePeers = mostConnectionsFromAnAddress;
    host_->maximumPacketSize = longestArrival + SecureChannel::overhead;
    host_->maximumWaitingData = host_->maximumPacketSize;
}

EnetSocket::~EnetSocket() {
    if (!host_)
        return;
    // Not those that are closing: ENet's notice would wipe out a farewell that is still unread.
    dropAllBut(std::nullopt);
    enet_host_destroy(host_);
}

quint16 EnetSocket::port() const {
    return host_->address.port;
}

void EnetSocket::connect(Ipv4 address, quint16 port) {
    const ENetAddress place{qToBigEndian(address), port};
    if (ENetPeer* peer = enet_host_connect(host_, &place, channelCount, 0))
        add(peer);
}

std::optional<EnetSocket::Event> EnetSocket::poll() {
    using enum net::TransportEvent::Type;
    ENetEvent event{};
    for (int count = 0; count < mostPacketsAtOnce && enet_host_service(host_, &event, 0) > 0;
         ++count) {
        const auto id = idOf(event.peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_timeout(event.peer, 0, shortestTimeout, longestTimeout);
            // ENet would take jitter for congestion, and throw pulses and turns away.
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            const bool wasDialled = id && !connections_.at(*id).channel;
            return Event{{Opened, wasDialled ? *id : add(event.peer)}};
        }
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            if (id && connections_.erase(*id) > 0)
                return Event{{Closed, *id}};
            continue;
        }
        std::string bytes(event.packet->data, event.packet->data + event.packet->dataLength);
        enet_packet_destroy(event.packet);
        const auto delivery = static_cast<net::Delivery>(event.channelID);
        if (auto news = id ? received(*id, std::move(bytes), delivery) : std::nullopt)
            return news;
    }
    return std::nullopt;
}

std::optional<EnetSocket::Event> EnetSocket::received(net::PeerId peer, std::string bytes,
                                                      net::Delivery delivery) {
    using enum net::TransportEvent::Type;
    std::optional<SecureChannel>& channel = connections_.at(peer).channel;
    if (auto message = channel ? channel->open(bytes, delivery) : std::nullopt)
        return Event{{Received, peer, *std::move(message)}, true};
    if (delivery == net::Delivery::Latest)
        return std::nullopt;
    if (!channel)
        return Event{{Received, peer, std::move(bytes)}};
    // A forged message has taken the place of a reliable one, which will not come again.
    close(peer);
    return Event{{Closed, peer}};
}

void EnetSocket::secure(net::PeerId peer, SecureChannel channel) {
    connections_.at(peer).channel = std::move(channel);
}

void EnetSocket::send(net::PeerId peer, std::string_view message, net::Delivery delivery) {
    const auto found = connections_.find(peer);
    if (found == connections_.end())
        return;
    auto& [link, since, channel] = found->second;
    const std::string bytes = channel ? channel->seal(message, delivery) : std::string(message);
    ENetPacket* packet = enet_packet_create(
        bytes.data(), bytes.size(),
        delivery == net::Delivery::Reliable ? enet_uint32{ENET_PACKET_FLAG_RELIABLE} : 0U);
    // ENet has one limit for both directions.
    const QScopedValueRollback limit(host_->maximumPacketSize, bytes.size());
    if (packet && enet_peer_send(link, static_cast<enet_uint8>(delivery), packet) < 0)
        enet_packet_destroy(packet);
}

void EnetSocket::close(net::PeerId peer) {
    if (const auto connection = connections_.extract(peer))
        enet_peer_disconnect_later(connection.mapped().peer, 0);
}

void EnetSocket::dropAllBut(std::optional<net::PeerId> kept) {
    std::erase_if(connections_, [kept](const auto& connection) {
        if (connection.first != kept)
            enet_peer_disconnect_now(connection.second.peer, 0);
        return connection.first != kept;
    });
}

void EnetSocket::dropUnsecured(net::Time age) {
    std::erase_if(connections_, [oldest = steadyTime() - age](const auto& connection) {
        const bool isStale = !connection.second.channel && connection.second.since < oldest;
        if (isStale)
            enet_peer_disconnect_now(connection.second.peer, 0);
        return isStale;
    });
}

QString EnetSocket::addressOf(net::PeerId peer) const {
    return ipv4Text(qFromBigEndian(connections_.at(peer).peer->address.host));
}

void EnetSocket::flush() {
    enet_host_flush(host_);
}

void EnetSocket::wait(net::Time most) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(host_->socket, &condition, static_cast<enet_uint32>(most / 1ms));
}

void EnetSocket::drain(net::Time most) {
    const auto isClosing = [](const ENetPeer& peer) {
        return peer.state == ENET_PEER_STATE_DISCONNECT_LATER ||
               peer.state == ENET_PEER_STATE_DISCONNECTING;
    };
    for (const net::Time end = steadyTime() + most;
         steadyTime() < end &&
         std::ranges::any_of(std::span(host_->peers, host_->peerCount), isClosing);)
        if (!poll())
            wait(2ms);
}

std::optional<net::PeerId> EnetSocket::idOf(const ENetPeer* peer) const {
    for (const auto& [id, connection] : connections_)
        if (connection.peer == peer)
            return id;
    return std::nullopt;
}

net::PeerId EnetSocket::add(ENetPeer* peer) {
    // ENet uses a peer again, and does not always report that its last connection has ended.
    if (const auto earlier = idOf(peer))
        connections_.erase(*earlier);
    connections_[++lastId_] = {peer, steadyTime()};
    return lastId_;
}

} // namespace serpentine

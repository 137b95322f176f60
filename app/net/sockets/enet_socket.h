#pragma once

#include "app/net/sockets/adapters.h"
#include "app/net/sockets/secure_channel.h"
#include "core/net/protocol.h"

#include <map>
#include <memory>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): these are ENet's names.
struct _ENetHost;
struct _ENetPeer;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace serpentine {

net::Time steadyTime();
/// Call before any other function of ENet.
void startEnet();

/// One of ENet's sockets, with its connections. A connection carries plain bytes until it is given
/// a SecureChannel, and only sealed ones after that.
class EnetSocket {
public:
    /// `Opened` means only that ENet has connected.
    struct Event : net::TransportEvent {
        bool wasSealed = false;
    };

    EnetSocket(Ipv4 address, quint16 port, std::size_t mostConnections, std::size_t longestArrival);
    ~EnetSocket();
    Q_DISABLE_COPY_MOVE(EnetSocket)

    /// Nothing else may be called on one that is not open.
    bool isOpen() const { return host_ != nullptr; }
    quint16 port() const;

    void connect(Ipv4 address, quint16 port);
    std::optional<Event> poll();
    void secure(net::PeerId peer, SecureChannel channel);
    void send(net::PeerId peer, std::string_view message, net::Delivery delivery);
    void close(net::PeerId peer);
    /// Drops every connection but one, without waiting for anything.
    void dropAllBut(std::optional<net::PeerId> kept);
    /// Drops those that are older than this and still not secured.
    void dropUnsecured(net::Time age);
    QString addressOf(net::PeerId peer) const;

    void flush();
    void wait(net::Time most);
    void drain(net::Time most);

private:
    struct Connection {
        _ENetPeer* peer = nullptr;
        net::Time since{};
        std::optional<SecureChannel> channel;
    };

    std::optional<net::PeerId> idOf(const _ENetPeer* peer) const;
    net::PeerId add(_ENetPeer* peer);
    std::optional<Event> received(net::PeerId peer, std::string bytes, net::Delivery delivery);

    _ENetHost* host_;
    std::map<net::PeerId, Connection> connections_;
    net::PeerId lastId_ = 0;
};

} // namespace serpentine

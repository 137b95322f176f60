#pragma once

#include "app/net/network.h"
#include "app/net/sockets/enet_socket.h"

#include <QMutex>

namespace serpentine {

/// A guest's socket. It calls all of an invite's addresses at once, and keeps the first connection
/// that proves to lead to the invite's host.
class EnetDialler final : public GuestEnd {
public:
    explicit EnetDialler(Invite invite);

    void dial() override;
    std::optional<net::TransportEvent> poll() override;
    void send(net::PeerId peer, std::string_view message, net::Delivery delivery) override;
    void close(net::PeerId peer) override;
    void flush() override;
    void wait(net::Time most) override;
    void drain(net::Time most) override;

private:
    /// Names are looked up on other threads, which may outlive the dialler.
    struct Addresses {
        QMutex mutex;
        QList<Ipv4> found;
    };

    void callAgain();
    std::optional<net::TransportEvent> follow(EnetSocket::Event event);

    Invite invite_;
    std::shared_ptr<Addresses> addresses_ = std::make_shared<Addresses>();
    EnetSocket socket_;
    std::map<net::PeerId, Handshake> handshakes_;
    std::optional<net::PeerId> open_;
    /// Nothing while it is not dialling.
    std::optional<net::Time> nextCallAt_;
};

} // namespace serpentine

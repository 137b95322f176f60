#pragma once

#include "app/net/sockets/discovery.h"
#include "app/net/sockets/enet_socket.h"

namespace serpentine {

/// A host's socket. It reports a connection only once that is sealed.
class EnetListener final : public HostEnd {
public:
    /// Null if the port cannot be had. Port 0 stands for any.
    static std::unique_ptr<EnetListener> open(Ipv4 address, quint16 port);
    EnetListener(Ipv4 address, quint16 port);

    std::optional<net::TransportEvent> poll() override;
    void send(net::PeerId peer, std::string_view message, net::Delivery delivery) override {
        socket_.send(peer, message, delivery);
    }
    void close(net::PeerId peer) override { socket_.close(peer); }
    void flush() override { socket_.flush(); }
    void wait(net::Time most) override { socket_.wait(most); }
    void drain(net::Time most) override { socket_.drain(most); }

    Invite invite() const override;
    Invite ownInvite() const override;
    void setPoster(std::optional<Poster> poster) override;

private:
    bool greet(net::PeerId peer, std::string_view greeting);

    Ipv4 address_;
    EnetSocket socket_;
    HostIdentity identity_;
    std::optional<Announcer> announcer_;
};

} // namespace serpentine

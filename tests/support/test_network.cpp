#include "tests/support/test_network.h"

namespace serpentine {
namespace {

Invite bareInvite() {
    return {{"192.0.2.7"}, Invite::usualPort, std::string(Invite::fingerprintBytes, 'f')};
}

/// Gives a simulated end the calls that only a socket needs.
template <typename Base, typename End>
class Wrapped : public Base {
public:
    explicit Wrapped(std::unique_ptr<End> inner) : end(std::move(inner)) {}

    std::optional<net::TransportEvent> poll() override { return end->poll(); }
    void send(net::PeerId peer, std::string_view message, net::Delivery delivery) override {
        end->send(peer, message, delivery);
    }
    void close(net::PeerId peer) override { end->close(peer); }
    void flush() override { end->flush(); }
    void wait(net::Time /*most*/) override {}
    void drain(net::Time /*most*/) override {}

protected:
    std::unique_ptr<End> end;
};

class SimulatedHostEnd final : public Wrapped<HostEnd, net::Transport> {
public:
    using Wrapped::Wrapped;

    Invite invite() const override { return bareInvite(); }
    Invite ownInvite() const override { return bareInvite(); }
    void setPoster(std::optional<Poster> /*poster*/) override {}
};

class SimulatedGuestEnd final : public Wrapped<GuestEnd, net::Dialler> {
public:
    using Wrapped::Wrapped;

    void dial() override { end->dial(); }
};

class SimulatedFinder final : public Finder {
public:
    explicit SimulatedFinder(const SimulatedParty& friends) : friends_(friends) {}

    QList<FoundGame> games() override {
        const auto poster = friends_.host ? Poster::of(*friends_.host) : std::nullopt;
        return poster ? QList{FoundGame{*poster, bareInvite()}} : QList<FoundGame>();
    }

private:
    const SimulatedParty& friends_;
};

} // namespace

Result<std::unique_ptr<HostEnd>, QString> TestNetwork::listen(std::optional<quint16> /*port*/) {
    ++uses;
    return std::unique_ptr<HostEnd>(std::make_unique<SimulatedHostEnd>(friends.network.listen()));
}

std::unique_ptr<GuestEnd> TestNetwork::dial(const Invite& /*invite*/) {
    ++uses;
    return std::make_unique<SimulatedGuestEnd>(friends.network.diallerAt(ownAddress));
}

std::unique_ptr<Finder> TestNetwork::search() {
    ++uses;
    return std::make_unique<SimulatedFinder>(friends);
}

Invite TestNetwork::invite() const {
    Invite invite = bareInvite();
    invite.pass = friends.host->lobby().pass;
    return invite;
}

} // namespace serpentine

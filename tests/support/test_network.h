#pragma once

#include "app/net/network.h"
#include "tests/support/simulated_party.h"

namespace serpentine {

/// The network of a window under test. It has no sockets: whoever else is on it is simulated.
class TestNetwork final : public Network {
public:
    static constexpr auto ownAddress = "window";

    Result<std::unique_ptr<HostEnd>, QString> listen(std::optional<quint16> port) override;
    std::unique_ptr<GuestEnd> dial(const Invite& invite) override;
    std::unique_ptr<Finder> search() override;
    net::Time now() const override { return friends.network.now(); }
    std::uint64_t chance() override { return friends.random.next(); }

    /// That of the friends' host.
    Invite invite() const;

    SimulatedParty friends;
    /// How many times something was opened.
    int uses = 0;
};

} // namespace serpentine

#pragma once

#include "app/net/network.h"

namespace serpentine {

/// The computer's real network: UDP through ENet, sealed with libsodium.
class SystemNetwork final : public Network {
    Q_DECLARE_TR_FUNCTIONS(SystemNetwork)

public:
    /// With an IPv4 address, it listens and searches only there.
    explicit SystemNetwork(QString address = {}) : address_(std::move(address)) {}

    Result<std::unique_ptr<HostEnd>, QString> listen(std::optional<quint16> port) override;
    std::unique_ptr<GuestEnd> dial(const Invite& invite) override;
    std::unique_ptr<Finder> search() override;
    net::Time now() const override;
    std::uint64_t chance() override;

private:
    QString address_;
};

} // namespace serpentine

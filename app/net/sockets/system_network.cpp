#include "app/net/sockets/system_network.h"

#include "app/net/sockets/discovery.h"
#include "app/net/sockets/enet_dialler.h"
#include "app/net/sockets/enet_listener.h"

namespace serpentine {

Result<std::unique_ptr<HostEnd>, QString> SystemNetwork::listen(std::optional<quint16> port) {
    const auto address = address_.isEmpty() ? anyAddress : parseIpv4(address_);
    if (!address)
        return tr("“%1” is not an address like %2.").arg(address_, "192.168.1.20");
    auto listener = EnetListener::open(*address, port.value_or(Invite::usualPort));
    if (!listener && !port)
        listener = EnetListener::open(*address, 0);
    if (listener)
        return std::unique_ptr<HostEnd>(std::move(listener));
    if (*address != anyAddress && !EnetListener::open(*address, 0))
        return tr("This computer does not have the address %1.").arg(address_);
    return tr("Port %1 could not be opened. Another program may be using it.")
        .arg(port.value_or(Invite::usualPort));
}

std::unique_ptr<GuestEnd> SystemNetwork::dial(const Invite& invite) {
    return std::make_unique<EnetDialler>(invite);
}

std::unique_ptr<Finder> SystemNetwork::search() {
    return std::make_unique<BroadcastFinder>(parseIpv4(address_).value_or(anyAddress));
}

net::Time SystemNetwork::now() const {
    return steadyTime();
}

std::uint64_t SystemNetwork::chance() {
    return secureRandomNumber();
}

} // namespace serpentine

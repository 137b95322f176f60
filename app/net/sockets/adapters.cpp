#include "app/net/sockets/adapters.h"

#include <QHostInfo>
#include <QNetworkInterface>

namespace serpentine {

std::optional<Ipv4> parseIpv4(const QString& text) {
    const QHostAddress address(text);
    return address.protocol() == QAbstractSocket::IPv4Protocol
               ? std::optional(address.toIPv4Address())
               : std::nullopt;
}

QString ipv4Text(Ipv4 address) {
    return QHostAddress(address).toString();
}

QList<Ipv4> lookUp(const QString& name) {
    QList<Ipv4> found;
    for (const QHostAddress& address : QHostInfo::fromName(name).addresses())
        if (address.protocol() == QAbstractSocket::IPv4Protocol)
            found << address.toIPv4Address();
    return found;
}

QList<Adapter> adapters(Ipv4 only) {
    if (const Adapter loopback{only, 0xff00'0000}; loopback.isLoopback())
        return {loopback};
    QList<Adapter> found;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : card.addressEntries())
            if (card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
                (only == anyAddress || only == entry.ip().toIPv4Address()))
                found.append({entry.ip().toIPv4Address(), entry.netmask().toIPv4Address()});
    std::ranges::stable_partition(found, std::not_fn(&Adapter::isLoopback));
    return found;
}

} // namespace serpentine

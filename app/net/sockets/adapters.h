#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace serpentine {

/// In the computer's own byte order.
using Ipv4 = quint32;

inline constexpr Ipv4 anyAddress = 0;
inline constexpr Ipv4 loopbackAddress = 0x7f00'0001;

std::optional<Ipv4> parseIpv4(const QString& text);
QString ipv4Text(Ipv4 address);
/// It blocks until the name server has answered.
QList<Ipv4> lookUp(const QString& name);

/// One address of this computer, and the network that it is on.
struct Adapter {
    Ipv4 address = 0;
    Ipv4 mask = 0;

    bool isLoopback() const { return address >> 24 == loopbackAddress >> 24; }
    bool reaches(Ipv4 other) const { return (other & mask) == (address & mask); }
    /// Where a datagram reaches the whole network. On the loopback that is only this computer.
    Ipv4 everyone() const { return isLoopback() ? address : address | ~mask; }
};

/// Those that are up, with the loopback last. Given an address, only the one that has it.
QList<Adapter> adapters(Ipv4 only = anyAddress);

} // namespace serpentine

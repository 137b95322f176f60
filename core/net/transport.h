#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace serpentine::net {

/// Names one connection. A number is never used twice.
using PeerId = int;

enum class Delivery : std::uint8_t {
    Reliable, ///< It arrives once, in order with the other reliable messages.
    Latest,   ///< It may be lost. The protocol also copes if it is late or comes twice.
};

struct TransportEvent {
    enum class Type : std::uint8_t {
        Opened,       ///< `data` is the peer's address, without its port.
        Received,     ///< `data` is a message.
        Closed,       ///< By the peer, or because it stopped answering.
        OtherVersion, ///< The host that was dialled speaks another protocol. `data` is its release.
        OtherHost,    ///< Some host answered, but not the one that was invited to.
    };

    Type type = Type::Closed;
    PeerId peer = 0;
    std::string data;
};

/// Carries whole messages privately between a host and its guests. No call blocks.
class Transport {
public:
    virtual ~Transport() = default;

    virtual std::optional<TransportEvent> poll() = 0;
    /// These two ignore a peer that is gone.
    virtual void send(PeerId peer, std::string_view message, Delivery delivery) = 0;
    /// Closes once what was sent has gone out. No further event names this peer.
    virtual void close(PeerId peer) = 0;
    /// Puts what was sent on the wire now.
    virtual void flush() = 0;
};

/// A guest's end, which has at most one connection.
class Dialler : public Transport {
public:
    /// Drops the connection, if any, and keeps trying to open a new one.
    virtual void dial() = 0;
};

} // namespace serpentine::net

#pragma once

#include "core/base/result.h"
#include "core/net/transport.h"

#include <array>

/// Keys and sealing, all from libsodium. Each connection agrees on keys of its own, and the host
/// signs its half with the key that the invite names.
namespace serpentine {

std::uint64_t secureRandomNumber();

/// The two keys of one connection.
class SecureChannel {
public:
    using Key = std::array<unsigned char, 32>;
    /// A counter and an authentication tag.
    static constexpr std::size_t overhead = 4 + 16;

    SecureChannel(const Key& receiving, const Key& sending)
        : receiving_(receiving), sending_(sending) {}
    /// A copy would use a counter twice.
    SecureChannel(SecureChannel&&) = default;
    SecureChannel& operator=(SecureChannel&&) = default;

    std::string seal(std::string_view message, net::Delivery delivery);
    /// Nothing for a message that was forged, changed or already opened, and for a reliable one
    /// that is not the next.
    std::optional<std::string> open(std::string_view sealed, net::Delivery delivery);

private:
    Key receiving_;
    Key sending_;
    /// By delivery.
    std::array<std::uint32_t, 2> sent_{};
    std::array<std::uint32_t, 2> opened_{};
};

/// What makes a host the one that its invite names. It lasts as long as the lobby.
class HostIdentity {
public:
    struct Answer {
        std::string reply;
        /// Nothing for a guest of another version, whom the reply tells this one.
        std::optional<SecureChannel> channel;
    };

    HostIdentity();

    std::string fingerprint() const;
    /// Nothing for bytes that are no greeting.
    std::optional<Answer> answer(std::string_view greeting) const;

private:
    std::array<unsigned char, 32> publicKey_{};
    std::array<unsigned char, 64> secretKey_{};
};

/// A guest's half of opening one connection.
class Handshake {
public:
    Handshake();

    std::string greeting() const;
    /// It fails with an event of the type OtherVersion or OtherHost.
    Result<SecureChannel, net::TransportEvent> finish(std::string_view reply,
                                                      std::string_view fingerprint) const;

private:
    SecureChannel::Key publicKey_{};
    SecureChannel::Key secretKey_{};
};

} // namespace serpentine

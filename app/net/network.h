#pragma once

#include "app/net/invite.h"
#include "core/net/protocol.h"
#include "core/net/transport.h"

#include <memory>

namespace serpentine {

namespace net {
class Host;
}

/// This build's version, as it tells other computers.
std::string_view ownRelease();

/// What a host tells anyone on the local network who asks.
struct Poster {
    /// Nothing while there is no leader, who could let anyone in.
    static std::optional<Poster> of(const net::Host& host);

    QString leader;
    QString game;
    int people = 0;

    bool operator==(const Poster&) const = default;
};

struct FoundGame {
    Poster poster;
    Invite invite; ///< It has no pass.

    bool operator==(const FoundGame&) const = default;
};

/// A socket, for a caller that has nothing else to wait for.
class Waitable {
public:
    virtual ~Waitable() = default;

    /// Returns as soon as something arrives.
    virtual void wait(net::Time most) = 0;
    /// Blocks until the connections that are closing have delivered their last messages.
    virtual void drain(net::Time most) = 0;
};

class HostEnd : public net::Transport, public Waitable {
public:
    /// Where it can be reached. It has no pass.
    virtual Invite invite() const = 0;
    /// The same, for a guest on this computer.
    virtual Invite ownInvite() const = 0;
    /// Without a poster it answers nobody who is looking for games.
    virtual void setPoster(std::optional<Poster> poster) = 0;
};

class GuestEnd : public net::Dialler, public Waitable {};

/// Looks for games on every local network, for as long as it exists and is asked.
class Finder {
public:
    virtual ~Finder() = default;

    /// In the order in which they were found. Call it several times a second.
    virtual QList<FoundGame> games() = 0;
};

/// All that the program needs from a network. Nothing is opened or sent before one of the first
/// three is called.
class Network {
public:
    virtual ~Network() = default;

    /// Without a port, the usual one or else any. It fails with a sentence.
    virtual Result<std::unique_ptr<HostEnd>, QString> listen(std::optional<quint16> port) = 0;
    virtual std::unique_ptr<GuestEnd> dial(const Invite& invite) = 0;
    virtual std::unique_ptr<Finder> search() = 0;

    /// A steady clock.
    virtual net::Time now() const = 0;
    /// A number that nobody can foresee.
    virtual std::uint64_t chance() = 0;
};

} // namespace serpentine

#pragma once

#include "app/net/network.h"
#include "app/net/sockets/adapters.h"

/// Finding games nearby. Whoever looks asks on every network, and each host answers them alone. So
/// a host sends nothing unasked, and a guest needs no open port.
namespace serpentine {

inline constexpr quint16 discoveryPort = 47'610;

/// The answer's bytes, which are laid out alike in every version. They leave out the addresses.
std::string posterBytes(const FoundGame& game);
std::optional<FoundGame> readPoster(std::string_view bytes);

/// A plain UDP socket that never blocks. One that could not be opened hears and sends nothing.
class DatagramSocket {
public:
    struct Datagram {
        Ipv4 address = 0;
        quint16 port = 0;
        std::string bytes;
    };

    DatagramSocket(Ipv4 address, quint16 port);
    ~DatagramSocket();
    Q_DISABLE_COPY_MOVE(DatagramSocket)

    void send(Datagram datagram) const;
    /// Those that are waiting, up to a limit.
    QList<Datagram> receive() const;

private:
    qintptr socket_;
};

class Announcer {
public:
    explicit Announcer(Ipv4 address);

    void setGame(const FoundGame& game) { poster_ = posterBytes(game); }
    /// Answers those who have asked from one of this computer's own networks.
    void answer();

private:
    Ipv4 address_;
    DatagramSocket socket_;
    std::string poster_;
    net::Time nextLookAt_{};
};

class BroadcastFinder final : public Finder {
public:
    explicit BroadcastFinder(Ipv4 address) : address_(address), socket_(address, 0) {}

    QList<FoundGame> games() override;

private:
    struct Sighting {
        FoundGame game;
        net::Time at{};
    };

    void note(FoundGame game, Ipv4 from);

    Ipv4 address_;
    DatagramSocket socket_;
    QList<Sighting> sightings_;
    net::Time nextQuestionAt_{};
};

} // namespace serpentine

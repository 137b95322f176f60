#include "app/net/sockets/discovery.h"

#include "app/net/sockets/enet_socket.h"
#include "core/net/bytes.h"

#include <QtEndian>

#include <enet/enet.h>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

/// A question is longer than any answer, so that nobody gains by asking in another's name.
constexpr std::size_t questionBytes = 256;
constexpr std::string_view questionMark = "serpentine?";
constexpr std::string_view answerMark = "serpentine!";
constexpr net::Time questionGap = 400ms;
constexpr net::Time lookGap = 50ms;
constexpr net::Time timeRemembered = 2500ms;
constexpr qsizetype mostDatagramsAtOnce = 64;
constexpr qsizetype mostGamesFound = 32;

std::string question() {
    return std::string(questionMark).append(questionBytes - questionMark.size(), '\0');
}

struct PosterFields {
    std::string mark;
    std::string fingerprint;
    quint16 port = 0;
    std::string leader;
    std::string game;
    int people = 0;
};

void layOutPoster(auto& io, PosterFields& fields) {
    io.text(fields.mark, answerMark.size(), net::Alphabet::Any);
    io.text(fields.fingerprint, Invite::fingerprintBytes, net::Alphabet::Any);
    io.number(fields.port, 1, 65'535);
    io.text(fields.leader, net::longestName, net::Alphabet::Line);
    io.text(fields.game, 32, net::Alphabet::Words);
    io.number(fields.people, 0, 1'000);
}

/// A socket that is bound to one address hears no broadcast, except on Windows.
Ipv4 placeToHear(Ipv4 address) {
#ifdef Q_OS_WIN
    return address;
#else
    const QList<Adapter> own = adapters(address);
    return address == anyAddress || own.isEmpty() ? address : own.first().everyone();
#endif
}

} // namespace

std::string posterBytes(const FoundGame& game) {
    PosterFields fields{
        std::string(answerMark),          game.invite.fingerprint,        game.invite.port,
        game.poster.leader.toStdString(), game.poster.game.toStdString(), game.poster.people};
    net::ByteWriter writer;
    layOutPoster(writer, fields);
    return writer.take();
}

std::optional<FoundGame> readPoster(std::string_view bytes) {
    PosterFields fields;
    net::ByteReader reader(bytes);
    layOutPoster(reader, fields);
    if (!reader.isSound() || fields.mark != answerMark)
        return std::nullopt;
    return FoundGame{
        {QString::fromStdString(fields.leader), QString::fromStdString(fields.game), fields.people},
        {{}, fields.port, fields.fingerprint}};
}

DatagramSocket::DatagramSocket(Ipv4 address, quint16 port) {
    startEnet();
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    // Several hosts on one computer share the port, and each hears a broadcast.
    enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, port != 0 ? 1 : 0);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    if (const ENetAddress place{qToBigEndian(address), port}; enet_socket_bind(socket, &place) < 0)
        enet_socket_destroy(std::exchange(socket, ENET_SOCKET_NULL));
    socket_ = static_cast<qintptr>(socket);
}

DatagramSocket::~DatagramSocket() {
    enet_socket_destroy(static_cast<ENetSocket>(socket_));
}

void DatagramSocket::send(Datagram datagram) const {
    const ENetAddress place{qToBigEndian(datagram.address), datagram.port};
    ENetBuffer buffer{};
    buffer.data = datagram.bytes.data();
    buffer.dataLength = datagram.bytes.size();
    enet_socket_send(static_cast<ENetSocket>(socket_), &place, &buffer, 1);
}

QList<DatagramSocket::Datagram> DatagramSocket::receive() const {
    QList<Datagram> datagrams;
    std::array<char, 2 * questionBytes> room{};
    ENetBuffer buffer{};
    buffer.data = room.data();
    buffer.dataLength = room.size();
    while (datagrams.size() < mostDatagramsAtOnce) {
        ENetAddress from{};
        const int size = enet_socket_receive(static_cast<ENetSocket>(socket_), &from, &buffer, 1);
        if (size <= 0)
            break;
        datagrams.append(
            {qFromBigEndian(from.host), from.port, {room.data(), static_cast<std::size_t>(size)}});
    }
    return datagrams;
}

Announcer::Announcer(Ipv4 address)
    : address_(address), socket_(placeToHear(address), discoveryPort) {}

void Announcer::answer() {
    if (steadyTime() < nextLookAt_)
        return;
    nextLookAt_ = steadyTime() + lookGap;
    const auto datagrams = socket_.receive();
    const QList<Adapter> own = datagrams.isEmpty() ? QList<Adapter>() : adapters(address_);
    for (const auto& [from, port, bytes] : datagrams)
        if (bytes == question() && std::ranges::any_of(own, [asker = from](const Adapter& adapter) {
                return adapter.reaches(asker);
            }))
            socket_.send({from, port, poster_});
}

QList<FoundGame> BroadcastFinder::games() {
    const net::Time now = steadyTime();
    if (now >= nextQuestionAt_) {
        nextQuestionAt_ = now + questionGap;
        for (const Adapter& adapter : adapters(address_))
            socket_.send({adapter.everyone(), discoveryPort, question()});
    }
    for (const auto& [from, port, bytes] : socket_.receive())
        if (auto game = readPoster(bytes))
            note(*std::move(game), from);
    sightings_.removeIf([now](const Sighting& seen) { return now - seen.at > timeRemembered; });
    QList<FoundGame> games;
    std::ranges::transform(sightings_, std::back_inserter(games), &Sighting::game);
    return games;
}

/// A host that is on several of this computer's networks is listed once, with each address.
void BroadcastFinder::note(FoundGame game, Ipv4 from) {
    const auto known = std::ranges::find_if(sightings_, [&game](const Sighting& seen) {
        return seen.game.invite.fingerprint == game.invite.fingerprint &&
               seen.game.invite.port == game.invite.port;
    });
    QStringList& hosts = game.invite.hosts;
    if (known != sightings_.end())
        hosts = known->game.invite.hosts;
    if (!hosts.contains(ipv4Text(from)) && hosts.size() < Invite::mostHosts)
        hosts << ipv4Text(from);
    if (known != sightings_.end())
        *known = {game, steadyTime()};
    else if (sightings_.size() < mostGamesFound)
        sightings_.append({game, steadyTime()});
}

} // namespace serpentine

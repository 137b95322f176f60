#include "app/net/sockets/secure_channel.h"

#include "app/net/network.h"
#include "core/net/bytes.h"
#include "core/net/protocol.h"

#include <QtEndian>

#include <sodium.h>

namespace serpentine {
namespace {

using Key = SecureChannel::Key;
using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_IETF_NPUBBYTES>;

constexpr std::size_t counterBytes = sizeof(std::uint32_t);
constexpr std::string_view helloMark = "serpentine";
static_assert(Key().size() == crypto_kx_PUBLICKEYBYTES &&
              Key().size() == crypto_kx_SESSIONKEYBYTES);
static_assert(SecureChannel::overhead == counterBytes + crypto_aead_chacha20poly1305_IETF_ABYTES);

void startSodium() {
    if (sodium_init() < 0)
        qFatal("libsodium has no source of random numbers");
}

const unsigned char* bytesIn(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* roomIn(std::string& text) {
    return reinterpret_cast<unsigned char*>(text.data());
}

std::string textOf(const auto& bytes) {
    return {bytes.begin(), bytes.end()};
}

Nonce nonceOf(std::uint32_t counter, net::Delivery delivery) {
    Nonce nonce{};
    qToLittleEndian(counter, nonce.data());
    nonce.back() = static_cast<unsigned char>(delivery);
    return nonce;
}

std::string fingerprintOfKey(std::string_view publicKey) {
    std::string hash(Invite::fingerprintBytes, '\0');
    crypto_generichash(roomIn(hash), hash.size(), bytesIn(publicKey), publicKey.size(), nullptr, 0);
    return hash;
}

/// The first message each way. Every version lays it out alike, and differs only in `keys`.
struct Hello {
    static std::optional<Hello> read(std::string_view bytes) {
        net::ByteReader reader(bytes);
        Hello hello;
        layOut(reader, hello);
        return reader.isDone() && hello.mark == helloMark ? std::optional(hello) : std::nullopt;
    }

    std::string written() const {
        net::ByteWriter writer;
        layOut(writer, *this);
        return writer.take();
    }

    static void layOut(auto& io, auto& hello) {
        io.text(hello.mark, helloMark.size(), net::Alphabet::Any);
        io.number(hello.protocol, 0, 1'000'000);
        io.text(hello.release, 32, net::Alphabet::Line);
        io.text(hello.keys, 4096, net::Alphabet::Any);
    }

    std::string keys;
    std::string mark{helloMark};
    int protocol = net::protocolVersion;
    std::string release{ownRelease()};
};

} // namespace

std::uint64_t secureRandomNumber() {
    startSodium();
    std::uint64_t number = 0;
    randombytes_buf(&number, sizeof number);
    return number;
}

std::string SecureChannel::seal(std::string_view message, net::Delivery delivery) {
    const std::uint32_t counter = ++sent_.at(static_cast<std::size_t>(delivery));
    std::string sealed(message.size() + overhead, '\0');
    qToLittleEndian(counter, sealed.data());
    crypto_aead_chacha20poly1305_ietf_encrypt(roomIn(sealed) + counterBytes, nullptr,
                                              bytesIn(message), message.size(), nullptr, 0, nullptr,
                                              nonceOf(counter, delivery).data(), sending_.data());
    return sealed;
}

std::optional<std::string> SecureChannel::open(std::string_view sealed, net::Delivery delivery) {
    if (sealed.size() < overhead)
        return std::nullopt;
    std::uint32_t& last = opened_.at(static_cast<std::size_t>(delivery));
    const auto counter = qFromLittleEndian<std::uint32_t>(sealed.data());
    if (counter <= last || (delivery == net::Delivery::Reliable && counter != last + 1))
        return std::nullopt;
    sealed.remove_prefix(counterBytes);
    std::string message(sealed.size() + counterBytes - overhead, '\0');
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            roomIn(message), nullptr, nullptr, bytesIn(sealed), sealed.size(), nullptr, 0,
            nonceOf(counter, delivery).data(), receiving_.data()) != 0)
        return std::nullopt;
    last = counter;
    return message;
}

HostIdentity::HostIdentity() {
    startSodium();
    crypto_sign_keypair(publicKey_.data(), secretKey_.data());
}

std::string HostIdentity::fingerprint() const {
    return fingerprintOfKey(textOf(publicKey_));
}

std::optional<HostIdentity::Answer> HostIdentity::answer(std::string_view greeting) const {
    const auto hello = Hello::read(greeting);
    if (hello && hello->protocol != net::protocolVersion)
        return Answer{Hello().written()};
    Key ownPublic{};
    Key ownSecret{};
    Key receiving{};
    Key sending{};
    crypto_kx_keypair(ownPublic.data(), ownSecret.data());
    if (!hello || hello->keys.size() != crypto_kx_PUBLICKEYBYTES ||
        crypto_kx_server_session_keys(receiving.data(), sending.data(), ownPublic.data(),
                                      ownSecret.data(), bytesIn(hello->keys)) != 0)
        return std::nullopt;
    const std::string agreed = std::string(greeting) + textOf(ownPublic);
    std::string signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(roomIn(signature), nullptr, bytesIn(agreed), agreed.size(),
                         secretKey_.data());
    return Answer{Hello{textOf(ownPublic) + textOf(publicKey_) + signature}.written(),
                  SecureChannel(receiving, sending)};
}

Handshake::Handshake() {
    startSodium();
    crypto_kx_keypair(publicKey_.data(), secretKey_.data());
}

std::string Handshake::greeting() const {
    return Hello{textOf(publicKey_)}.written();
}

Result<SecureChannel, net::TransportEvent> Handshake::finish(std::string_view reply,
                                                             std::string_view fingerprint) const {
    using enum net::TransportEvent::Type;
    const auto hello = Hello::read(reply);
    if (hello && hello->protocol != net::protocolVersion)
        return net::TransportEvent{OtherVersion, 0, hello->release};
    if (!hello || hello->keys.size() !=
                      crypto_kx_PUBLICKEYBYTES + crypto_sign_PUBLICKEYBYTES + crypto_sign_BYTES)
        return net::TransportEvent{OtherHost};
    const std::string hostsKey = hello->keys.substr(0, crypto_kx_PUBLICKEYBYTES);
    const std::string identity = hello->keys.substr(hostsKey.size(), crypto_sign_PUBLICKEYBYTES);
    const std::string signature = hello->keys.substr(hostsKey.size() + identity.size());
    const std::string agreed = greeting() + hostsKey;
    Key receiving{};
    Key sending{};
    if (fingerprintOfKey(identity) != fingerprint ||
        crypto_sign_verify_detached(bytesIn(signature), bytesIn(agreed), agreed.size(),
                                    bytesIn(identity)) != 0 ||
        crypto_kx_client_session_keys(receiving.data(), sending.data(), publicKey_.data(),
                                      secretKey_.data(), bytesIn(hostsKey)) != 0)
        return net::TransportEvent{OtherHost};
    return SecureChannel(receiving, sending);
}

} // namespace serpentine

#include "app/net/network.h"
#include "app/net/sockets/discovery.h"
#include "app/net/sockets/secure_channel.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;
using enum net::Delivery;

class SecureChannelTest : public QObject {
    Q_OBJECT

    /// The guest's end and the host's.
    std::pair<SecureChannel, SecureChannel> connection() const {
        const Handshake guest;
        auto answer = host_.answer(guest.greeting()).value();
        return {*guest.finish(answer.reply, host_.fingerprint()),
                std::move(answer.channel).value()};
    }

    static std::string stored(const QString& name) {
        return contentsOf(SOURCE_DIR "/tests/data/fuzz/greeting/seed-1-" + name + ".greeting")
            .toStdString();
    }

    const HostIdentity host_;

private Q_SLOTS:
    void aMessageIsHiddenAndOpensOnceAtTheOtherEndAlone() {
        auto [guest, host] = connection();
        const std::string sealed = guest.seal("Ann turns left", Latest);
        QVERIFY(sealed.find("Ann") == std::string::npos);
        QVERIFY(!guest.open(sealed, Latest));
        QVERIFY(!connection().second.open(sealed, Latest));
        QVERIFY(!host.open(sealed, Reliable));
        QCOMPARE(host.open(sealed, Latest), "Ann turns left");
        QVERIFY(!host.open(sealed, Latest));
        QCOMPARE(guest.open(host.seal("", Reliable), Reliable), "");
    }

    void anyChangeIsNoticed() {
        auto [guest, host] = connection();
        const std::string sealed = guest.seal("up", Latest);
        for (std::size_t place = 0; place < sealed.size(); ++place) {
            std::string changed = sealed;
            changed[place] ^= 4;
            QVERIFY(!host.open(changed, Latest) && !host.open(sealed.substr(0, place), Latest));
        }
        QVERIFY(host.open(sealed, Latest));
    }

    void onlyUnreliableMessagesMayBeSkipped() {
        auto [guest, host] = connection();
        for (const net::Delivery delivery : {Latest, Reliable}) {
            guest.seal("lost", delivery);
            QCOMPARE(host.open(guest.seal("next", delivery), delivery).has_value(),
                     delivery == Latest);
        }
    }

    void aRecordedConnectionCannotBePlayedAgain() {
        const Handshake guest;
        const auto first = host_.answer(guest.greeting()).value();
        const std::string join =
            (*guest.finish(first.reply, host_.fingerprint())).seal("join", Reliable);
        QVERIFY(!host_.answer(guest.greeting())->channel->open(join, Reliable));
        QVERIFY(!Handshake().finish(first.reply, host_.fingerprint()));
    }

    void nobodyElseCanAnswerForTheHost() {
        const Handshake guest;
        QCOMPARE(guest.finish(HostIdentity().answer(guest.greeting())->reply, host_.fingerprint())
                     .error()
                     .type,
                 net::TransportEvent::Type::OtherHost);
        const std::string reply = host_.answer(guest.greeting())->reply;
        constexpr std::size_t keysAndSignature = 128;
        for (std::size_t place = reply.size() - keysAndSignature; place < reply.size(); ++place) {
            std::string changed = reply;
            changed[place] ^= 1;
            QVERIFY(!guest.finish(changed, host_.fingerprint()));
        }
    }

    void anotherVersionIsToldThisOneAndNamed() {
        const std::string future("\x0aserpentine\x63\x05"
                                 "9.1.0\x03"
                                 "abc");
        const auto answer = host_.answer(future).value();
        QVERIFY(!answer.channel && answer.reply.find(ownRelease()) != std::string::npos);
        const net::TransportEvent event = Handshake().finish(future, host_.fingerprint()).error();
        QCOMPARE(event.type, net::TransportEvent::Type::OtherVersion);
        QCOMPARE(event.data, "9.1.0");
    }

    void versionOneStaysAsItWas() {
        QVERIFY(host_.answer(stored("hello")).value().channel);
        const FoundGame game{{"Zoë", "snake", 3}, {{}, 47'611, "fingerprint 0123"}};
        QVERIFY(posterBytes(game) == stored("poster") && readPoster(stored("poster")) == game);
    }
};

SERPENTINE_TEST(SecureChannelTest)
#include "secure_channel_test.moc"

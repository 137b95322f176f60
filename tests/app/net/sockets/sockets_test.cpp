#include "app/net/party.h"
#include "app/net/sockets/enet_socket.h"
#include "app/net/sockets/system_network.h"
#include "app/net/trouble_words.h"
#include "tests/support/simulated_party.h"
#include "tests/support/suite.h"

using namespace serpentine;
using State = net::Guest::State;

/// Real sockets, on the loopback address alone.
class SocketsTest : public QObject {
    Q_OBJECT

    static bool comesTrue(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    std::unique_ptr<Party> host(const MatchPlan& plan = versusPlan()) {
        auto party = *Party::host(network_, plan, {{{"Ann"}}});
        comesTrue([&] { return party->guest().leads(); });
        return party;
    }

    SystemNetwork network_{"127.0.0.1"};

private Q_SLOTS:
    void aGuestGetsALargeBoardAndIsToldWhenTheHostLeaves() {
        MatchPlan plan = versusPlan();
        plan.boards.front().insert(0, std::string(60'000, '\n'));
        auto ann = host(plan);
        Party ben(network_, ann->invite(), {{{"Ben"}}});
        QVERIFY(comesTrue([&] { return ben.guest().plan() == plan; }));
        ann.reset();
        QVERIFY(comesTrue([&] { return ben.guest().trouble().has_value(); }));
        QCOMPARE(ben.guest().trouble(), net::Trouble::HostLeft);
    }

    void aGameIsFoundAndItsHostLetsTheFinderIn() {
        const auto ann = host();
        const auto finder = network_.search();
        QList<FoundGame> found;
        QVERIFY(comesTrue([&] { return !(found = finder->games()).isEmpty(); }));
        QVERIFY(found.first().poster == (Poster{"Ann", "snake", 1}));
        QVERIFY(found.first().invite.pass.empty());

        Party ben(network_, found.first().invite, {{{"Ben"}}});
        QVERIFY(comesTrue([&] { return !ann->guest().lobby().knocks.empty(); }));
        ann->guest().request({net::Request::Type::Admit, ann->guest().lobby().knocks.front().id});
        QVERIFY(comesTrue([&] { return ben.guest().lobby().members.size() == 2; }));
        QVERIFY(ben.invite() == ann->invite());
    }

    void oneOfAnInvitesAddressesIsEnough() {
        const auto ann = host();
        Invite invite = ann->invite();
        invite.hosts.prepend("127.0.0.99");
        const Party ben(network_, invite, {{{"Ben"}}});
        QVERIFY(comesTrue([&] { return ben.guest().state() == State::Inside; }));
    }

    void anOldInviteIsNotShownToTheNextHostOnItsPort() {
        const auto ann = host();
        Invite invite = ann->invite();
        ++invite.fingerprint.front();
        const Party ben(network_, invite, {{{"Ben"}}});
        QVERIFY(comesTrue([&] { return ben.guest().trouble().has_value(); }));
        QCOMPARE(ben.guest().trouble(), net::Trouble::WrongInvite);
        QCOMPARE(ann->guest().lobby().members.size(), 1);
    }

    void aHostOfAnotherVersionIsNamedBesideThisOne() {
        EnetSocket future(loopbackAddress, 0, 8, net::longestGuestMessage);
        const Invite invite{{"127.0.0.1"}, future.port(), "fingerprint 0123", "pass"};
        const Party ben(network_, invite, {{{"Ben"}}});
        QVERIFY(comesTrue([&] {
            if (const auto event = future.poll();
                event && event->type == net::TransportEvent::Type::Received)
                future.send(event->peer,
                            "\x0aserpentine\x63\x05"
                            "9.1.0\x01"
                            "?",
                            net::Delivery::Reliable);
            return ben.guest().trouble().has_value();
        }));
        const QString advice = TroubleWords::of(ben.guest(), invite).advice;
        QVERIFY2(advice.contains("9.1.0") && advice.contains(QString::fromUtf8(ownRelease())),
                 qPrintable(advice));
    }

    void aPortThatIsTakenIsNamedAndASecondHostFindsAnother() {
        const auto ann = host();
        const quint16 port = ann->invite().port;
        QVERIFY(network_.listen(port).error().contains(QString::number(port)));
        QVERIFY(host()->invite().port != port);
        QVERIFY(SystemNetwork("here").listen({}).error().contains("not an address"));
    }
};

SERPENTINE_TEST(SocketsTest)
#include "sockets_test.moc"

#include "core/net/catching_up.h"
#include "core/net/wire.h"
#include "core/session/games.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "tests/core/net/rogues.h"
#include "tests/core/net/sample_messages.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::net;
using namespace std::chrono_literals;

namespace {

Snapshot snapshotOf(const Setup& setup, std::size_t people) {
    return {.setup = replayText({setup}),
            .places = std::vector(people, Place{1}),
            .digest = digestOf(**startSession(setup))};
}

Snapshot honestSnapshot() {
    return snapshotOf(gameNamed("snake")->planned(versusPlan(), {{"", ""}}), 2);
}

} // namespace

class UntrustedPeerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGuestCanSendOnlyTurnsOfItsOwnSeat_data() {
        QTest::addColumn<int>("seat");
        QTest::addColumn<QString>("action");
        QTest::addColumn<bool>("isAllowed");
        QTest::newRow("its own") << 1 << "up" << true;
        QTest::newRow("a rival's") << 0 << "up" << false;
        QTest::newRow("nobody's") << 5 << "up" << false;
        QTest::newRow("a start") << 1 << "go" << false;
    }

    void aGuestCanSendOnlyTurnsOfItsOwnSeat() {
        QFETCH(int, seat);
        QFETCH(QString, action);
        QFETCH(bool, isAllowed);
        RoguesMatch match;
        match.party.guests[0].bot.clear();
        match.rogue.send(Turns{.epoch = match.epoch(), .turns = {{0, action.toStdString(), seat}}});
        match.run(2800ms);
        QCOMPARE(match.rogue.isClosed, !isAllowed);
        const auto& inputs = match.party.guests[0].match->confirmed().inputs();
        QCOMPARE(std::ranges::count(inputs, 0, &Input::seat), 1);
        QVERIFY(!isAllowed || inputs.back() == Input(0, "up", 1));
    }

    void aFloodOrNonsenseEndsOnlyThatConnection_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("times");
        const auto row = [](const char* name, const std::string& bytes, int times) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << times;
        };
        row("cheers", encode(Cheer{}), 900);
        row("calls for a snapshot", encode(Request{Request::Type::Mend}), 9);
        row("plans", encode(versusPlan()), 50);
        row("a host's message", encode(Farewell::HostLeft), 1);
        row("a second join", encode(Join{.entry = {{{"Eve"}}}}), 1);
        row("no message", "\xff\xff", 1);
    }

    void aFloodOrNonsenseEndsOnlyThatConnection() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, times);
        RoguesMatch match;
        for (; times > 0; --times)
            match.dialler->send(match.rogue.peer, bytes.toStdString(), Delivery::Reliable);
        match.run(4s);
        QVERIFY(match.rogue.isClosed);
        QVERIFY(match.party.guests[0].match->confirmed().ticks() > 0);
    }

    void aConnectionThatSaysNothingHearsNothingAndIsClosed() {
        SimulatedParty party({.plan = versusPlan(), .quorum = 1});
        party.invite("Ann");
        const auto dialler = party.network.diallerAt("rogue");
        Puppet rogue{*dialler};
        dialler->dial();
        QVERIFY(party.runUntil([&] { return rogue.listen(), rogue.isClosed; }, 6s));
        QVERIFY(rogue.heard == std::vector<Message>{Farewell::NotLetIn});
    }

    void aGuestTakesOnlyAMatchThatPlaysAsItIsTold() {
        const auto isTaken = [](const std::function<void(Snapshot&)>& change) {
            RoguesLobby lobby;
            Snapshot snapshot = honestSnapshot();
            change(snapshot);
            lobby.rogue.send(snapshot);
            lobby.run();
            return lobby.victim.match && lobby.victim.guest.trouble() != Trouble::OutOfStep;
        };
        QVERIFY(isTaken([](Snapshot&) {}));
        QVERIFY(!isTaken([](Snapshot& it) { ++it.digest; }));
        QVERIFY(!isTaken([](Snapshot& it) { it.ticks = 5; }));
        QVERIFY(!isTaken([](Snapshot& it) { it.inputs = {{0, "sideways"}}; }));
        QVERIFY(!isTaken([](Snapshot& it) { it.places.pop_back(); }));
        QVERIFY(!isTaken([](Snapshot& it) { it.setup += "?"; }));
        // Or a host could put a game of its own making into a guest's records.
        QVERIFY(!isTaken([](Snapshot& it) {
            it = snapshotOf(currentSetup({.game = "snake", .mode = "classic"}), 1);
        }));
    }

    void aHostThatFloodsOrSendsABadBoardIsLeft() {
        for (const auto& [message, times] : {std::pair<Message, int>(honestSnapshot(), 50),
                                             {Cheer{}, 5000},
                                             {MatchPlan{"snake", {"no arena"}}, 1},
                                             {Join{.entry = {{{"Eve"}}}}, 1}}) {
            RoguesLobby lobby;
            for (int sent = 0; sent < times; ++sent)
                lobby.rogue.send(message);
            lobby.run();
            QCOMPARE(lobby.victim.guest.trouble(), Trouble::OutOfStep);
        }
    }

    void aMatchThatTheHostHasForgottenEnds() {
        RoguesLobby lobby;
        lobby.rogue.send(honestSnapshot());
        for (int round = 0; round < 100; ++round)
            lobby.run();
        QVERIFY(lobby.victim.match->hasEnded());
        QCOMPARE(lobby.victim.guest.state(), Guest::State::Inside);
    }

    void aPulseThatDoesNotAddUpChangesNothing() {
        RoguesLobby lobby;
        const Snapshot snapshot = honestSnapshot();
        lobby.rogue.send(snapshot);
        lobby.rogue.send(Pulse{.inputs = {{0, "go"}}, .ticks = 3, .digest = 1, .isLast = true});
        lobby.run();
        QCOMPARE(digestOf(lobby.victim.match->confirmed()), snapshot.digest);
        QVERIFY(!lobby.victim.match->hasEnded());
        QCOMPARE(std::ranges::count(lobby.rogue.heard, Message(Request{Request::Type::Mend})), 1);
    }

    void damagedMessagesNeverSpoilAnHonestMatch() {
        Random random(7);
        for (int round = 0; round < (suite::isSanitized ? 30 : 200); ++round) {
            RoguesMatch match;
            std::vector<Message> messages = sampleMessages();
            messages.emplace_back(Turns{.epoch = match.epoch(), .turns = {{3, "up", 1}}});
            std::string bytes = encode(random.pick(messages));
            random.pick(bytes) = static_cast<char>(random.next());
            match.dialler->send(match.rogue.peer, bytes, Delivery::Latest);
            match.run(3s);
            const SimulatedGuest& ann = match.party.guests[0];
            QVERIFY(ann.guest.leads() && ann.guest.differences() == 0);
            QVERIFY(verify(ann.match->summary().recording).valid());
        }
    }
};

SERPENTINE_TEST(UntrustedPeerTest)
#include "untrusted_peer_test.moc"

#include "core/net/wire.h"
#include "tests/core/net/sample_messages.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/simulated_party.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::net;

class WireTest : public QObject {
    Q_OBJECT

    static std::string storedMessage(const QString& name) {
        return contentsOf(SOURCE_DIR "/tests/data/fuzz/protocol/seed-1-" + name + ".protocol")
            .toStdString();
    }

private Q_SLOTS:
    void everyMessageOfVersionOneKeepsItsBytes() {
        const std::vector<Message> messages = sampleMessages();
        QCOMPARE(messages.size(), std::variant_size_v<Message>);
        for (const Message& message : messages) {
            const std::string stored = storedMessage(QString::number(message.index()));
            QVERIFY(encode(message) == stored);
            QVERIFY(decode(stored) == message);
        }
    }

    // If this fails, builds no longer agree on a match: raise `protocolVersion`, and add samples.
    void matchesOfThisVersionStillPlayAlike() {
        QCOMPARE(protocolVersion, 1);
        for (const char* name : {"versus", "duel"}) {
            const auto match =
                GuestMatch::from(std::get<Snapshot>(*decode(storedMessage(name))), 1);
            QVERIFY2(match && match->summary().isFinished, name);
        }
    }

    void aMessageThatIsCutShortOrTooLongIsRefused() {
        for (const Message& message : sampleMessages()) {
            const std::string bytes = encode(message);
            for (std::size_t length = 0; length < bytes.size(); ++length)
                QVERIFY(!decode(bytes.substr(0, length)));
            QVERIFY(!decode(bytes + '\0'));
        }
    }

    void whatBreaksALimitIsRefused() {
        const auto named = [](const std::string& name) { return Entry{{{name}}}; };
        QVERIFY(decode(encode(named(std::string(longestName, 'x')))));
        for (const Message& message : std::vector<Message>{
                 named(std::string(longestName + 1, 'x')), named("Ann\nseed: 5"),
                 Entry{{{.look = "Tiger"}}}, Entry{},
                 Entry{std::vector<Person>(mostPeopleAtAComputer + 1)},
                 Turns{.turns = std::vector<Input>(mostTurnsInFlight + 1, {0, "up"})},
                 Turns{.turns = {{5, "up"}, {4, "up"}}}, Turns{.turns = {{5, "up", mostSeats}}},
                 Turns{.turns = {{mostTicks + 1, "up"}}}, Pulse{.turnsHeard = 1, .turnsWaiting = 2},
                 Lobby{.pass = "short"}, Cheer{static_cast<Emote>(emoteCount)},
                 MatchPlan{.rounds = 0}, MatchPlan{.strength = 4},
                 MatchPlan{.boards = {std::string(longestBoard + 1, '.')}}})
            QVERIFY2(!decode(encode(message)), encode(message).substr(0, 20).c_str());
    }

    void aCommonTurnTakesTwoBytes() {
        QCOMPARE(encode(Pulse{.inputs = {{0, "right", 5}}}).size(), encode(Pulse{}).size() + 2);
    }
};

SERPENTINE_TEST(WireTest)
#include "wire_test.moc"

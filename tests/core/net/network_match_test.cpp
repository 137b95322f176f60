#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/snake_session.h"
#include "tests/support/simulated_party.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::net;
using namespace std::chrono_literals;

class NetworkMatchTest : public QObject {
    Q_OBJECT

    static constexpr SimulatedNetwork::Conditions farAway{75ms, 30ms, 5, 5};

    /// Ann and Ben are in the first and the second seat, and the match has begun.
    static void gather(SimulatedParty& party) {
        for (const char* name : {"Ann", "Ben"}) {
            const Guest& guest = party.invite(name).guest;
            party.runUntil([&] { return guest.state() == Guest::State::Inside; });
        }
        party.guests[0].guest.request({Request::Type::Play});
        party.runUntil([&] { return party.guests[0].match && party.guests[1].match; });
    }

    static void runTo(SimulatedParty& party, int tick) {
        party.runUntil([&] { return party.guests[0].match->shown().ticks() >= tick; });
    }

    static MatchPlan race() {
        MatchPlan plan = versusPlan();
        plan.contest = static_cast<int>(snake::Contest::Timed);
        return plan;
    }

    static const snake::Snake& snakeIn(const Session& session, int seat) {
        return dynamic_cast<const snake::SnakeSession&>(session).world().snakes().at(seat);
    }

    static qsizetype turnsOf(const Session& session, int seat) {
        return std::ranges::count(session.inputs(), seat, &Input::seat);
    }

private Q_SLOTS:
    void sixPlayersAgreeOverABadNetwork() {
        int turns = 0;
        int late = 0;
        for (std::uint64_t seed = 0; seed < (suite::isSanitized ? 1 : 5); ++seed) {
            SimulatedParty party({.plan = versusPlan(2), .quorum = 6}, seed);
            party.network.setConditions(farAway);
            for (const char* name : {"Ann", "Ben", "Cleo", "Dan", "Eve", "Finn"})
                party.add(name, {party.host->lobby().pass, {}, {{{name, "tiger"}}}});
            const MatchSummary summary = party.finishMatch().value();
            QVERIFY(summary.isFinished && verify(summary.recording).valid());
            QVERIFY(*parseReplay(replayText(summary.recording)) == summary.recording);
            QCOMPARE(summary.recording.partners.size(), 5);
            QCOMPARE(party.host->differences(), 0);
            for (const SimulatedGuest& guest : party.guests) {
                QVERIFY(guest.match->summary() == summary);
                QCOMPARE(guest.match->stalls(), 0);
                turns += guest.match->turns();
                late += guest.match->lateTurns();
            }
        }
        QVERIFY2(turns > 100 && late * 100 <= turns,
                 qPrintable(QString("%1 of %2").arg(late).arg(turns)));
    }

    void aTurnShowsAtOnceAndLandsWhereItWasSeen() {
        SimulatedParty party({race()});
        party.network.setConditions({.delay = 75ms});
        gather(party);
        party.guests[0].bot.clear();
        GuestMatch& match = *party.guests[0].match;
        runTo(party, 1);
        const Direction way = turnedRight(snakeIn(match.shown(), 0).heading);
        QVERIFY(match.submit(snake::turnAction(0, way)));
        runTo(party, 2);
        const Cell seen = snakeIn(match.shown(), 0).head();
        QCOMPARE(snakeIn(match.shown(), 0).heading, way);
        QCOMPARE(match.confirmed().ticks(), 0);
        party.runUntil([&] { return match.confirmed().ticks() == 2; });
        QCOMPARE(snakeIn(match.confirmed(), 0).head(), seen);
        QCOMPARE(match.lateTurns(), 0);
    }

    void theLastTurnOfACountdownIsTheFirstStep() {
        SimulatedParty party({race()});
        party.network.setConditions(farAway);
        gather(party);
        party.guests[0].bot.clear();
        GuestMatch& match = *party.guests[0].match;
        const Direction ahead = snakeIn(match.shown(), 0).heading;
        for (const auto& [count, way] :
             {std::pair(3, turnedLeft(ahead)), {1, turnedRight(ahead)}}) {
            QVERIFY(party.runUntil([&, beat = count] { return match.countdown() == beat; }, 4s));
            match.submit(snake::turnAction(0, way));
        }
        party.runUntil([&] { return match.confirmed().ticks() >= 2; });
        QCOMPARE(snakeIn(match.confirmed(), 0).heading, turnedRight(ahead));
        QCOMPARE(match.turns(), 1);
        QCOMPARE(match.lateTurns(), 0);
    }

    void theForecastSignalsEachTickOnceAndNeverGoesBack() {
        SimulatedParty party({race()});
        party.network.setConditions(farAway);
        gather(party);
        auto& shown = dynamic_cast<snake::SnakeSession&>(party.guests[0].match->shown());
        std::vector<std::int64_t> ticks;
        shown.ticked.connect([&](const auto&) { ticks.push_back(shown.ticks()); });
        runTo(party, 500);
        QCOMPARE(ticks.size(), 500);
        QVERIFY(std::ranges::adjacent_find(ticks, std::greater_equal()) == ticks.end());
    }

    void aRivalIsNotExpectedToRunIntoAWall() {
        SimulatedParty party({versusPlan()});
        gather(party);
        const auto session = party.guests[0].match->confirmed().clone();
        session->input(goAction);
        for (int tick = 0; tick < 30; ++tick) {
            for (const int seat : {0, 1})
                if (const auto guess = session->likelyAction(seat))
                    QVERIFY(session->input(*guess));
            session->tick();
        }
        QVERIFY(snakeIn(*session, 0).alive && snakeIn(*session, 1).alive);
        QVERIFY(turnsOf(*session, 1) > 0);
    }

    void aBotSteersAfterThreeSilentSecondsAndTheGuestComesBack() {
        SimulatedParty party({race()});
        party.network.setConditions(farAway);
        gather(party);
        runTo(party, 20);
        const Session& seenByAnn = party.guests[0].match->confirmed();
        SimulatedGuest& ben = party.guests[1];
        party.network.setCut(ben.address, true);
        party.run(500ms);
        const qsizetype before = turnsOf(seenByAnn, 1);
        party.run(2300ms);
        QCOMPARE(turnsOf(seenByAnn, 1), before);
        party.run(5s);
        QVERIFY(turnsOf(seenByAnn, 1) > before);
        QVERIFY(party.guests[0].guest.lobby().members.at(1).isAway);
        QCOMPARE(ben.guest.state(), Guest::State::Redialling);
        QCOMPARE(party.guests[0].match->stalls(), 0);

        party.network.setCut(ben.address, false);
        const std::int64_t now = seenByAnn.ticks();
        QVERIFY(party.runUntil([&] { return ben.match->confirmed().ticks() > now; }, 2s));
        party.run(1s);
        QVERIFY(!party.guests[0].guest.lobby().members.at(1).isAway);
        const MatchSummary summary = party.finishMatch().value();
        QVERIFY(ben.match->summary() == summary);
    }

    void aGuestThatHungCatchesUp() {
        SimulatedParty party({race()});
        gather(party);
        runTo(party, 20);
        party.guests[1].isFrozen = true;
        party.run(50s);
        party.guests[1].isFrozen = false;
        const MatchSummary summary = party.finishMatch().value();
        QVERIFY(party.guests[1].match->summary() == summary);
    }

    void aProgramThatIsStartedAgainGetsItsSeatBackAndNobodyElseDoes() {
        SimulatedParty party({race()});
        gather(party);
        runTo(party, 20);
        party.guests[1].guest.leave();
        party.run(100ms);
        SimulatedGuest& other = party.add("elsewhere", party.joinOf("Ben"));
        SimulatedGuest& ben = party.invite("Ben");
        party.run(1s);
        QVERIFY(other.match->ownSeats().empty());
        QCOMPARE(ben.match->ownSeats(), std::vector{1});
    }

    void aProgramThatWasKilledGetsItsSeatBackAtOnceButATwinDoesNot() {
        SimulatedParty party({race()});
        gather(party);
        runTo(party, 20);
        const SimulatedGuest& twin = party.invite("Ann");
        party.guests[1].isFrozen = true;
        const SimulatedGuest& ben = party.invite("Ben");
        party.run(1s);
        QVERIFY(twin.match->ownSeats().empty());
        QCOMPARE(ben.match->ownSeats(), std::vector{1});
    }

    void aDuelThatNobodyBeginsStillEnds() {
        SimulatedParty party({duelPlan()});
        gather(party);
        for (SimulatedGuest& guest : party.guests)
            guest.bot.clear();
        QVERIFY(party.finishMatch().value().isFinished);
    }

    void aGuestWhoMissedTheEndIsToldIt_data() {
        QTest::addColumn<bool>("hasRematch");
        QTest::newRow("in the lobby") << false;
        QTest::newRow("in the next match") << true;
    }

    void aGuestWhoMissedTheEndIsToldIt() {
        QFETCH(bool, hasRematch);
        SimulatedParty party({versusPlan()});
        gather(party);
        SimulatedGuest& ben = party.guests[1];
        party.guests[0].bot.clear();
        party.network.setCut(ben.address, true);
        std::optional<MatchSummary> summary;
        QVERIFY(
            party.runUntil([&] { return summary || (summary = party.host->takeEnded()); }, 15s));
        const auto missed = ben.match;
        if (hasRematch)
            party.guests[0].guest.request({Request::Type::Play});
        party.run(2s);
        party.network.setCut(ben.address, false);
        party.run(1s);
        QVERIFY(missed->isSettled() && missed->summary() == summary);
        QCOMPARE(ben.match->number(), hasRematch ? 2 : 1);
    }

    void ifTheHostGoesEveryoneIsToldAndKeepsTheGameSoFar_data() {
        QTest::addColumn<bool>("saysGoodbye");
        QTest::newRow("it closes") << true;
        QTest::newRow("it vanishes") << false;
    }

    void ifTheHostGoesEveryoneIsToldAndKeepsTheGameSoFar() {
        QFETCH(bool, saysGoodbye);
        SimulatedParty party({race()});
        gather(party);
        runTo(party, 100);
        if (!saysGoodbye)
            for (const SimulatedGuest& guest : party.guests)
                party.network.setCut(guest.address, true);
        party.host.reset();
        party.run(saysGoodbye ? 100ms : timeToComeBack + 3s);
        for (const SimulatedGuest& guest : party.guests) {
            QCOMPARE(guest.guest.trouble(), saysGoodbye ? Trouble::HostLeft : Trouble::Lost);
            const MatchSummary summary = guest.match->summary();
            QVERIFY(guest.match->hasEnded() && !summary.isFinished);
            QVERIFY(summary.recording.ticks >= 98 && verify(summary.recording).valid());
        }
    }

    void aMatchThatEveryoneHasLeftIsStopped() {
        SimulatedParty party({duelPlan()});
        gather(party);
        for (SimulatedGuest& guest : party.guests)
            guest.guest.leave();
        party.run(timeToComeBack + 1s);
        QVERIFY(!party.host->takeEnded().value().isFinished);
        QVERIFY(party.host->lobby().members.empty());
    }

    void aDifferenceIsReportedAndMendedAndNeverEndsTheMatch() {
        SimulatedParty party({race()});
        party.network.setConditions(farAway);
        gather(party);
        runTo(party, 50);
        GuestMatch& match = *party.guests[1].match;
        // As a fault in memory might: a turn that the host never saw.
        QVERIFY(std::ranges::any_of(allDirections, [&](Direction way) {
            return match.confirmed().input(snake::turnAction(0, way));
        }));
        const MatchSummary summary = party.finishMatch().value();
        QCOMPARE(party.guests[1].guest.differences(), 1);
        QCOMPARE(party.host->differences(), 1);
        QCOMPARE(match.jumps(), 1);
        QVERIFY(match.summary() == summary);
    }

    void botsFillTheSeatsThatAreAskedForAndLeft() {
        MatchPlan plan = versusPlan();
        plan.bots = 5;
        SimulatedParty party({plan});
        gather(party);
        const MatchSummary summary = party.finishMatch().value();
        QCOMPARE(summary.recording.setup.option("bots"), "4");
        QCOMPARE(summary.scores.size(), 6);
        QVERIFY(party.guests[1].match->summary() == summary);
    }

    void aDuelShowsEveryMoveOnceOnEachSide() {
        SimulatedParty party({duelPlan()});
        party.network.setConditions(farAway);
        gather(party);
        const SimulatedGuest& watcher = party.invite("Cleo");
        std::vector<std::size_t> signalled;
        Session& shown = party.guests[1].match->shown();
        std::size_t inputs = shown.inputs().size();
        shown.changed.connect([&] {
            if (std::exchange(inputs, shown.inputs().size()) != shown.inputs().size())
                signalled.push_back(inputs);
        });
        const MatchSummary summary = party.finishMatch().value();
        QVERIFY(summary.isFinished && verify(summary.recording).valid());
        QVERIFY(std::ranges::adjacent_find(signalled, [](std::size_t one, std::size_t next) {
                    return next != one + 1;
                }) == signalled.end());
        QCOMPARE(signalled.back(), summary.recording.inputs.size());
        QCOMPARE(party.guests[1].match->jumps(), 0);
        QVERIFY(shown.recording().inputs == summary.recording.inputs);
        QVERIFY(watcher.match->summary() == summary);
    }

    void aMoveThatComesAfterItsTimeIsTakenBack() {
        SimulatedParty party({duelPlan()});
        party.network.setConditions({.delay = 400ms});
        gather(party);
        party.guests[1].bot.clear();
        GuestMatch& match = *party.guests[1].match;
        party.runUntil([&] { return match.shown().mover() == 1; });
        const std::int64_t begun = match.shown().ticks();
        party.runUntil([&] { return match.shown().ticks() >= begun + 297; });
        const auto seat = match.shown().makeStandIn(1, "best");
        QVERIFY(match.submit(seat->poll(match.shown()).value()));
        party.guests[0].bot.clear();
        party.run(2s);
        QCOMPARE(match.lateTurns(), 1);
        QCOMPARE(match.jumps(), 1);
        QCOMPARE(turnsOf(match.shown(), 1), 0);
    }

    void aLonePersonDuelsABotThatTakesItsTime() {
        SimulatedParty party({.plan = duelPlan(), .quorum = 1});
        const SimulatedGuest& ann = party.invite("Ann");
        party.runUntil([&] { return ann.match && ann.match->confirmed().mover() == 1; });
        party.run(2s);
        QCOMPARE(turnsOf(ann.match->confirmed(), 1), 0);
        party.run(1s);
        QCOMPARE(turnsOf(ann.match->confirmed(), 1), 1);
        QVERIFY(party.finishMatch().value().isFinished);
    }
};

SERPENTINE_TEST(NetworkMatchTest)
#include "network_match_test.moc"

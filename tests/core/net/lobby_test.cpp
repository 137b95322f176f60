#include "core/net/wire.h"
#include "core/session/session.h"
#include "tests/support/simulated_party.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::net;
using namespace std::chrono_literals;

class LobbyTest : public QObject {
    Q_OBJECT

    static Guest& settled(SimulatedParty& party, SimulatedGuest& guest) {
        party.run(400ms);
        return guest.guest;
    }

    static Guest& invited(SimulatedParty& party, const std::string& name) {
        return settled(party, party.invite(name));
    }

    static std::vector<int> seatsIn(const Lobby& lobby) {
        std::vector<int> seats;
        std::ranges::transform(lobby.members, std::back_inserter(seats), &Member::seats);
        return seats;
    }

private Q_SLOTS:
    void theFirstToJoinLeadsAndOnlyTheyChoose() {
        SimulatedParty party({versusPlan()});
        Guest& ann = invited(party, "Ann");
        Guest& ben = invited(party, "Ben");
        QVERIFY(ann.leads() && !ben.leads());
        QVERIFY(ben.plan() == versusPlan());

        ben.setPlan(duelPlan());
        ben.request({Request::Type::Play});
        ben.request({Request::Type::Remove, ann.self()});
        party.run(1s);
        QVERIFY(!ann.lobby().isPlaying && ann.leads() && ann.plan() == versusPlan());

        ann.setPlan(duelPlan());
        party.run(1s);
        QVERIFY(ben.plan() == duelPlan());
        ann.leave();
        party.run(100ms);
        QVERIFY(ben.leads());
        QCOMPARE(ben.lobby().members.size(), 1);
    }

    void aPlanThatCannotBePlayedIsAnsweredWithTheOneThatStands() {
        SimulatedParty party({versusPlan()});
        Guest& ann = invited(party, "Ann");
        for (const MatchPlan& plan :
             {MatchPlan{"chess"}, MatchPlan{"snake"}, MatchPlan{"snake", {"no arena"}},
              MatchPlan{"gems", versusPlan().boards}}) {
            ann.setPlan(plan);
            party.run(1s);
            QVERIFY(ann.leads() && ann.plan() == versusPlan());
        }
    }

    void aLeaderWhoChoosesQuicklyIsNeitherOverruledNorThrownOut() {
        SimulatedParty party({versusPlan()});
        party.network.setConditions({.delay = 150ms});
        Guest& ann = invited(party, "Ann");
        party.run(1s);
        for (int press = 0; press < 600; ++press) {
            ann.setPlan(versusPlan(1 + press % 15));
            party.run(20ms);
            QCOMPARE(ann.plan().rounds, 1 + press % 15);
        }
        party.run(1s);
        QCOMPARE(party.host->plan().rounds, 15);
    }

    void everyoneGetsASeatBeforeAnyoneGetsTwo() {
        SimulatedParty party({duelPlan()});
        Guest& ann = invited(party, "Ann");
        ann.setEntry({{{"Ann"}, {"Abe"}}});
        party.run(400ms);
        QCOMPARE(seatsIn(ann.lobby()), std::vector{2});
        Guest& ben = invited(party, "Ben");
        invited(party, "Cleo");
        QCOMPARE(seatsIn(ann.lobby()), (std::vector{1, 1, 0}));
        ben.setEntry({{{"Ben"}}, true});
        party.run(400ms);
        QCOMPARE(seatsIn(ann.lobby()), (std::vector{1, 0, 1}));
    }

    void equalNamesGetNumbers() {
        SimulatedParty party({versusPlan()});
        const std::string longest(longestName, 'x');
        for (const std::string name :
             {"Ann", "ann", "Ann 2", "", "", longest.c_str(), longest.c_str()})
            party.add("home", party.joinOf(name));
        party.run(400ms);
        std::vector<std::string> names;
        for (const Member& member : party.guests.back().guest.lobby().members)
            names.push_back(member.entry.people.front().name);
        QCOMPARE(names, (std::vector<std::string>{"Ann", "ann 2", "Ann 2 2", "", "", longest,
                                                  std::string(39, 'x') + " 2"}));
    }

    void aWrongInviteShowsNothing() {
        SimulatedParty party({versusPlan()});
        invited(party, "Ann");
        Join join = party.joinOf("Eve");
        ++join.pass.back();
        const Guest& eve = settled(party, party.add("far", join));
        QCOMPARE(eve.trouble(), Trouble::WrongInvite);
        QVERIFY(eve.lobby() == Lobby() && eve.plan() == MatchPlan());
    }

    void someoneWithoutAnInviteSeesNothingUntilTheLeaderLetsThemIn() {
        SimulatedParty party({versusPlan()});
        Guest& ann = invited(party, "Ann");
        Guest& ben = invited(party, "Ben");
        ann.request({Request::Type::Play});
        SimulatedGuest& cleo = party.add("next door", {.entry = {{{"Cleo"}}}});
        party.run(1s);
        QCOMPARE(cleo.guest.state(), Guest::State::Knocking);
        QCOMPARE(party.network.traffic("next door"),
                 encode(Join{.entry = cleo.guest.entry()}).size());
        QVERIFY(ben.lobby().knocks.empty());
        const Knock knock = ann.lobby().knocks.at(0);
        QCOMPARE(knock.name, "Cleo");

        ben.request({Request::Type::Admit, knock.id});
        party.run(200ms);
        QCOMPARE(cleo.guest.state(), Guest::State::Knocking);
        ann.request({Request::Type::Admit, knock.id});
        party.run(200ms);
        QVERIFY(cleo.match && cleo.match->ownSeats().empty() && ann.lobby().knocks.empty());
    }

    void aKnockIsDeclinedOrRunsOut() {
        SimulatedParty party({versusPlan()});
        const Join knock{.entry = {{{"Eve"}}}};
        QCOMPARE(settled(party, party.add("too early", knock)).trouble(), Trouble::NotLetIn);
        Guest& ann = invited(party, "Ann");
        std::vector<Guest*> waiting;
        waiting.reserve(mostKnocks);
        for (int count = 0; count < mostKnocks; ++count)
            waiting.push_back(&settled(party, party.add(std::to_string(count), knock)));
        QCOMPARE(settled(party, party.add("street", knock)).trouble(), Trouble::NotLetIn);
        ann.request({Request::Type::Decline, ann.lobby().knocks.at(0).id});
        party.run(1s);
        QCOMPARE(waiting[0]->trouble(), Trouble::NotLetIn);
        QCOMPARE(waiting[1]->state(), Guest::State::Knocking);
        for (const char* pest : {"0", "1"})
            QCOMPARE(settled(party, party.add(pest, knock)).trouble(), Trouble::NotLetIn);
        party.run(timeToBeLetIn);
        QCOMPARE(waiting[1]->trouble(), Trouble::NotLetIn);
        QVERIFY(ann.lobby().knocks.empty());
    }

    void aGuestWhoIsRemovedCannotComeBack() {
        SimulatedParty party({versusPlan()});
        Guest& ann = invited(party, "Ann");
        const Join disguised = party.joinOf("Not Eve");
        Guest& eve = invited(party, "Eve");
        ann.request({Request::Type::Remove, eve.self()});
        party.run(200ms);
        QCOMPARE(eve.trouble(), Trouble::Removed);

        eve.retry();
        party.run(400ms);
        QCOMPARE(eve.trouble(), Trouble::WrongInvite);
        QCOMPARE(settled(party, party.add("elsewhere", disguised)).trouble(), Trouble::WrongInvite);
        QCOMPARE(settled(party, party.add("address of Eve", {.entry = disguised.entry})).trouble(),
                 Trouble::NotLetIn);
        QCOMPARE(invited(party, "Ben").state(), Guest::State::Inside);

        const Guest& withNewPass = party.add("address of Eve", party.joinOf("Eve's brother")).guest;
        party.run(10s);
        QCOMPARE(withNewPass.state(), Guest::State::Knocking);
        ann.request({Request::Type::Admit, ann.lobby().knocks.at(0).id});
        party.run(100ms);
        QCOMPARE(withNewPass.state(), Guest::State::Inside);
    }

    void anOwnerKeepsTheLeadWhileAway() {
        SimulatedParty party({.plan = versusPlan(), .hasOwner = true});
        const MemberId ann = invited(party, "Ann").self();
        Guest& ben = invited(party, "Ben");
        party.guests.front().dialler->close(1);
        party.run(100ms);
        QVERIFY(ben.lobby().members.front().isAway);
        ben.request({Request::Type::Remove, ann});
        party.run(100ms);
        QCOMPARE(ben.lobby().leader, ann);
    }

    void anAddressCanJoinOnlySoOften() {
        SimulatedParty party({versusPlan()});
        Guest& ann = invited(party, "Ann");
        int welcomes = 0;
        for (int attempt = 0; attempt < 100; ++attempt) {
            ann.leave();
            ann.retry();
            party.run(20ms);
            welcomes += ann.state() == Guest::State::Inside ? 1 : 0;
        }
        QVERIFY2(welcomes >= 15 && welcomes <= 30, qPrintable(QString::number(welcomes)));
    }

    void aFullLobbyRefuses() {
        SimulatedParty party({duelPlan()});
        for (int count = 0; count < mostMembers; ++count) {
            Join join = party.joinOf(std::to_string(count));
            join.needsSeat = count < 3;
            const Guest& guest = settled(party, party.add("home", join));
            QCOMPARE(guest.trouble(), count == 2 ? std::optional(Trouble::Full) : std::nullopt);
        }
        QCOMPARE(invited(party, "Last").state(), Guest::State::Inside);
        QCOMPARE(invited(party, "One too many").trouble(), Trouble::Full);
    }

    void withoutAHostThereIsNoAnswer() {
        SimulatedParty party({versusPlan()});
        party.network.setCut("address of Ann", true);
        const Guest& ann = party.invite("Ann").guest;
        QVERIFY(party.runUntil([&] { return ann.trouble().has_value(); }, 9s));
        QCOMPARE(ann.trouble(), Trouble::NoAnswer);
    }

    void aQuorumStartsEachMatchAndTheLastOneClosesTheHost() {
        SimulatedParty party({.plan = duelPlan(), .quorum = 2, .matches = 2});
        Guest& ann = invited(party, "Ann");
        ann.request({Request::Type::Play});
        party.run(1s);
        QVERIFY(!ann.lobby().isPlaying);
        Guest& ben = invited(party, "Ben");
        QCOMPARE(party.finishMatch().value().recording.setup.option("starter"), "1");

        ann.request({Request::Type::Play});
        party.run(1s);
        QVERIFY(!ann.lobby().isPlaying);
        ben.request({Request::Type::Play});
        QCOMPARE(party.finishMatch().value().recording.setup.option("starter"), "2");
        party.run(100ms);
        QVERIFY(party.host->isClosed());
        QCOMPARE(ben.trouble(), Trouble::HostLeft);
        QVERIFY(party.guests.back().match->summary().isFinished);
    }

    void cheersReachEveryoneButNotInAFlood() {
        SimulatedParty party({versusPlan()});
        Guest& ann = invited(party, "Ann");
        invited(party, "Ben");
        for (int press = 0; press < 10; ++press) {
            ann.cheer(Emote::Hello);
            party.run(100ms);
        }
        QVERIFY(party.guests.back().cheers == std::vector(2, Cheer{Emote::Hello, ann.self()}));
    }
};

SERPENTINE_TEST(LobbyTest)
#include "lobby_test.moc"

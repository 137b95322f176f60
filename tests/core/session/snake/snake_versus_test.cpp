#include "core/session/driver.h"
#include "core/session/games.h"
#include "core/session/playback.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/match_arena.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

Setup contestOn(const Arena& arena, Lineup lineup, const char* contest = "last-alive") {
    Setup wish = matchOn(arena, lineup, 1);
    wish.options["contest"] = contest;
    return currentSetup(wish);
}

/// The person heads straight into the wall.
Arena arenaWithADoomedPerson() {
    Arena arena = openArena({16, 12}, Edges::Solid);
    arena.starts = {
        {{3, 3}, Direction::Up}, {{12, 8}, Direction::Left}, {{3, 8}, Direction::Right}};
    return arena;
}

void playRound(SnakeSession& session) {
    Driver driver(session);
    session.input(goAction);
    while (session.clockRuns())
        driver.step();
}

/// Three snakes face the top edge, and no fruit grows.
std::unique_ptr<SnakeSession> matchAtTheEdge(const Rules& rules, Lineup lineup,
                                             Contest contest = Contest::LastAlive) {
    Arena arena = drawn("^.^.^. ...... ...... ...... ......", "edges: solid");
    std::ranges::fill(arena.tiles, Tile::Barren);
    return std::make_unique<SnakeSession>(rules, Setup{},
                                          ParsedSetup{Mode::Versus, arena, lineup, 1, contest});
}

/// Starts a round and takes one step, in which all but these snakes crash.
void spare(SnakeSession& session, std::initializer_list<int> survivors) {
    session.input(nextAction);
    session.input(goAction);
    for (const int snake : survivors)
        session.input(turnAction(snake, Direction::Down));
    session.tick();
}

} // namespace

class SnakeVersusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRoundGoesOnAfterThePersonAndTheDeadLeaveFruit() {
        const auto session = *SnakeSession::start(contestOn(arenaWithADoomedPerson(), {1, 2}));
        session->input(goAction);
        for (int step = 0; step < 4; ++step)
            session->tick();
        QVERIFY(session->isLeftToBots());
        QVERIFY(cellsWith(session->world(), Item::Morsel) == std::vector{Cell(3, 1)});
        playRound(*session);
        QVERIFY(session->world().ticks() > 20);
        QVERIFY(session->world().ticks() <= 4 + secondRules.rivalry.botsOnlyTicks);
        QCOMPARE(session->players().front().crashes, 1);
        QVERIFY(session->roundWinner() > 0);
    }

    void theTimeForWhichOnlyBotsPlayIsNotPlayed() {
        const auto session = *SnakeSession::start(contestOn(arenaWithADoomedPerson(), {1, 2}));
        session->input(goAction);
        while (!session->isLeftToBots())
            session->tick();
        const auto untilTheCrash = session->duration();
        playRound(*session);
        QVERIFY(session->duration() > 4 * untilTheCrash);
        QCOMPARE(session->timePlayed(), untilTheCrash);
    }

    void placesGoByRoundsAndAreSharedByThoseWhoAreLevel() {
        const auto placesAfter = [](Lineup lineup, std::initializer_list<int> winners) {
            const auto session = matchAtTheEdge(rulebook.back(), lineup);
            for (const int winner : winners)
                spare(*session, {winner});
            while (!session->isOver())
                spare(*session, {});
            QList<int> places;
            for (const SeatResult& seat : session->seatResults())
                places << seat.place;
            return places;
        };
        const Lineup three{.people = 3, .bots = 0, .rounds = 3};
        QCOMPARE(placesAfter(three, {2, 0, 2}), (QList{2, 3, 1}));
        QCOMPARE(placesAfter(three, {1, 1}), (QList{2, 1, 2}));
        QCOMPARE(placesAfter(three, {0, 2}), (QList{1, 3, 1}));
    }

    void aPersonWhoIsOutOfADeciderComesAfterTheBots() {
        const auto session = matchAtTheEdge(rulebook.back(), {.bots = 2, .rounds = 1});
        spare(*session, {});
        spare(*session, {1, 2});
        QCOMPARE(session->outcome(), Outcome::Lost);
        QCOMPARE(session->seatResults().front().place, 3);
    }

    void underTheFirstRulesItEndsWithThePerson() {
        const auto session = *SnakeSession::start(
            withRules(firstRules, matchOn(arenaWithADoomedPerson(), {1, 2}, 1)));
        playRound(*session);
        QCOMPARE(session->ticks(), 4);
        QVERIFY(cellsWith(session->world(), Item::Morsel).empty());
    }

    void aTimedRoundLastsAMinuteAndGoesToTheMostPoints() {
        const auto session = *SnakeSession::start(
            contestOn(arenaWithADoomedPerson(), {1, 2, Strength::Medium, 1}, "timed"));
        playRound(*session);
        QCOMPARE(std::chrono::floor<std::chrono::seconds>(session->duration()).count(), 60);
        QVERIFY(session->players().front().crashes > 5);
        const auto& snakes = session->world().snakes();
        QCOMPARE(session->roundWinner(),
                 std::ranges::max_element(snakes, {}, &Snake::score) - snakes.begin());
        QCOMPARE(session->ranking()->term(ranked_by::contest), "timed");
        QVERIFY(verify(session->recording()).valid());
    }

    void aTimedRoundNeedsTheSecondRules() {
        Setup setup = contestOn(arenaWithADoomedPerson(), {}, "timed");
        setup.rulesVersion = 1;
        QCOMPARE(startSession(setup).error().code, FaultCode::OutOfRange);
    }

    void aRoundAfterTheLastIsADecider() {
        const auto session = *SnakeSession::start(
            contestOn(drawn(">...< ..... ..... ....*"), {2, 0, Strength::Easy, 1}));
        QVERIFY(!session->isDecider());
        playRound(*session);
        session->input(nextAction);
        QVERIFY(session->isDecider());
    }

    void botsPlayNoDeciderBetweenThemselves() {
        for (const Rules& rules : {secondRules, thirdRules}) {
            const auto session = matchAtTheEdge(rules, {.people = 1, .bots = 2, .rounds = 3});
            spare(*session, {1});
            spare(*session, {2});
            QVERIFY(!session->isOver());
            spare(*session, {});
            QVERIFY(!session->matchLeader());
            QCOMPARE(session->outcome(), rules.version == 3 ? Outcome::Lost : Outcome::Playing);
        }
    }

    void aMatchEndsOnceNoPersonCanDrawLevel() {
        const auto session = matchAtTheEdge(thirdRules, {.people = 1, .bots = 2, .rounds = 5});
        for (const int winner : {1, 2, 1})
            spare(*session, {winner});
        QVERIFY(!session->isOver());
        spare(*session, {2});
        QCOMPARE(session->outcome(), Outcome::Lost);
    }

    void aMatchGoesOnWhileAnyPersonCanWinIt() {
        const auto session = matchAtTheEdge(thirdRules, {.people = 2, .bots = 1, .rounds = 2});
        spare(*session, {1});
        spare(*session, {2});
        QVERIFY(!session->isOver());
        spare(*session, {1});
        QCOMPARE(session->outcome(), Outcome::Won);
    }

    void aDeciderEndsWithThePersonEvenIfTheBotsAreLevel() {
        for (const Rules& rules : {secondRules, thirdRules}) {
            const auto session = matchAtTheEdge(rules, {.people = 1, .bots = 2, .rounds = 1});
            spare(*session, {});
            spare(*session, {});
            QVERIFY(session->isDecider() && !session->isOver());
            spare(*session, {1, 2});
            QCOMPARE(session->outcome(), rules.version == 3 ? Outcome::Lost : Outcome::Playing);
        }
    }

    void aDeciderGoesOnWhileABotCouldStillLevelTheMatch() {
        const auto session = matchAtTheEdge(thirdRules, {.people = 1, .bots = 2, .rounds = 2});
        spare(*session, {0});
        spare(*session, {1});
        spare(*session, {1, 2});
        QVERIFY(session->clockRuns());
        session->input(turnAction(1, Direction::Left));
        session->input(turnAction(1, Direction::Up));
        session->input(turnAction(2, Direction::Right));
        session->input(turnAction(2, Direction::Down));
        while (session->clockRuns())
            session->tick();
        QCOMPARE(session->roundWinner(), 2);
        QVERIFY(!session->isOver());
    }

    void aCrashDoesNotLoseATimedDecider() {
        const auto session =
            matchAtTheEdge(thirdRules, {.people = 1, .bots = 2, .rounds = 1}, Contest::Timed);
        spare(*session, {});
        while (session->clockRuns())
            session->tick();
        spare(*session, {1, 2});
        QVERIFY(session->isDecider() && session->clockRuns());
    }

    void aMatchWithNoPeopleIsPlayedOut() {
        const auto session = matchAtTheEdge(thirdRules, {.people = 0, .bots = 3, .rounds = 1});
        spare(*session, {});
        spare(*session, {0, 1});
        QVERIFY(session->isDecider() && session->clockRuns());
    }

    void deathsSayWhoGotWhom() {
        const Arena arena = drawn(">.<... ...... ..v... ..>... ^..... ..*..>", "edges: solid");
        const auto session = *SnakeSession::start(contestOn(arena, {4, 2}));
        session->input(goAction);
        session->tick();
        using Death = std::tuple<int, Crash, std::optional<int>>;
        std::vector<Death> deaths;
        for (const Event& death : session->deaths())
            deaths.emplace_back(death.snake, death.crash, death.other);
        QVERIFY(deaths == (std::vector<Death>{{0, Crash::HeadOn, 1},
                                              {1, Crash::HeadOn, 0},
                                              {2, Crash::OtherSnake, 3},
                                              {5, Crash::Wall, std::nullopt}}));
        while (session->clockRuns())
            session->tick();
        QCOMPARE(session->deaths().size(), 5U);
        QVERIFY(session->input(nextAction));
        QVERIFY(session->deaths().empty());
    }

    void theArenaNamesTheFirstRivalAndTheRestFollow() {
        Arena arena = arenaWithADoomedPerson();
        arena.firstRival = Rival::Duke;
        const auto session = *SnakeSession::start(contestOn(arena, {1, 2}));
        QVERIFY(!session->rivalAt(0));
        QVERIFY(session->rivalAt(1) == Rival::Duke && session->rivalAt(2) == Rival::Munch);
    }

    void whatSuitsOnlyOnePlayerIsLeftOut() {
        Arena arena = arenaWithADoomedPerson();
        arena.variants = {Variant::Mirror, Variant::Peaceful, Variant::Winged};
        arena.rivals = 2;
        arena.aim = Aim::Survive;
        arena.stepLimit = 2;
        const auto session = *SnakeSession::start(contestOn(arena, {1, 1}));
        QCOMPARE(session->world().snakes().size(), 2U);
        QCOMPARE(session->arena().variants.text(), "winged");
        playRound(*session);
        QCOMPARE(session->roundWinner(), 1);
    }

    void startsAreFairWithLikeGroundAndTimeToSteer() {
        const auto judged = [](const char* rows) {
            return fairnessOf(drawn(rows, "edges: solid"));
        };
        QVERIFY(judged(">....... ........ ........ .......<").isFair());
        const Fairness cornered = judged("v....... ..>..... ........ ........");
        QVERIFY(!cornered.isFair() && !cornered.doomed);
        QVERIFY(cornered.ground[0] < cornered.ground[1]);
        QCOMPARE(judged(">....... ........ ........ ......>.").doomed, 1);
    }
};

SERPENTINE_TEST(SnakeVersusTest)
#include "snake_versus_test.moc"

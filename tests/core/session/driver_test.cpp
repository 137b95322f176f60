#include "core/session/driver.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/starts.h"
#include "tests/support/suite.h"

#include <set>

using namespace serpentine;
using namespace std::chrono_literals;

namespace {

using snake::SnakeSession;
using Phase = Session::Phase;

/// The first two snakes head for the top wall, and hit it at their fourth and sixth step.
snake::Arena yard() {
    snake::Arena arena = snake::openArena({16, 12}, snake::Edges::Solid);
    arena.starts = {{{3, 3}, Direction::Up}, {{12, 5}, Direction::Up}, {{3, 8}, Direction::Right}};
    return arena;
}

SnakeSession matchOf(const snake::Lineup& lineup) {
    return **SnakeSession::start(matchOn(yard(), lineup, 1));
}

void passTime(Driver& driver, std::chrono::milliseconds time) {
    for (; time > 0ms; time -= 10ms)
        driver.advance(10ms);
}

} // namespace

class DriverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLonePlayerStartsWithTheFirstTurnAndMovesAtOnce() {
        SnakeSession session = **SnakeSession::start(setupOn(yard(), snake::Mode::Board, 1));
        Driver driver(session);
        passTime(driver, 5s);
        QVERIFY(!driver.isMoving());
        QVERIFY(!driver.submit({1, "left"}));
        QVERIFY(driver.submit({0, "right"}));
        driver.advance(1ms);
        QCOMPARE(session.ticks(), 1);
    }

    void aMatchStartsAfterACountdownWithEachPersonsLastTurn() {
        SnakeSession session = matchOf({.people = 2, .bots = 0});
        Driver driver(session);
        QVERIFY(driver.submit({1, "right"}));
        QCOMPARE(driver.countdown(), 3);
        passTime(driver, 2s);
        QCOMPARE(driver.countdown(), 1);
        QVERIFY(driver.submit({1, "left"}));
        QVERIFY(session.inputs().empty());
        passTime(driver, 100ms);
        QVERIFY(session.inputs() == (std::vector<Input>{{0, "go", 0}, {0, "left", 1}}));
        QVERIFY(replayText(session.recording()).find("\n0 go\n0 2-left\n") != std::string::npos);
    }

    void aBreakAndACountdownLeadToTheNextRound() {
        SnakeSession session = matchOf({.people = 2, .bots = 0});
        Driver driver(session);
        driver.submit({0, goAction});
        while (session.phase() != Phase::RoundOver)
            driver.advance(10ms);
        passTime(driver, 2990ms);
        QVERIFY(driver.isOnBreak());
        QCOMPARE(session.round(), 1);
        passTime(driver, 10ms);
        QCOMPARE(session.round(), 2);
        QCOMPARE(driver.countdown(), 3);
        passTime(driver, 2100ms);
        QVERIFY(session.clockRuns());
    }

    void nothingMovesDuringTheCountdownAfterAPause() {
        SnakeSession session = matchOf({.people = 2, .bots = 0});
        Driver driver(session);
        session.input(goAction);
        driver.countDownAfterPause();
        passTime(driver, 1800ms);
        QCOMPARE(session.ticks(), 0);
        passTime(driver, 10ms);
        QCOMPARE(session.ticks(), 1);
    }

    void onlyBotsCanBeHurried() {
        SnakeSession session = matchOf({.people = 1, .bots = 2});
        Driver driver(session);
        session.input(goAction);
        driver.setPace(8);
        QCOMPARE(driver.pace(), 1);
        while (!session.isLeftToBots())
            QVERIFY(driver.runTick());
        driver.setPace(1'000'000);
        QCOMPARE(driver.pace(), Driver::fastestPace);
        driver.advance(1s);
        QCOMPARE(session.phase(), Phase::RoundOver);
        QCOMPARE(driver.pace(), 1);
    }

    void realTimeAndStepsPlayTheSameGame() {
        const Setup setup =
            setupOn(snake::openArena({6, 6}, snake::Edges::Solid), snake::Mode::Watch, 4);
        SnakeSession stepped = **SnakeSession::start(setup);
        SnakeSession timed = stepped;
        autoplay(stepped);
        for (Driver driver(timed); !timed.isOver();)
            driver.advance(37ms);
        QVERIFY(timed.recording() == stepped.recording());

        auto playback = *Playback::start(timed.recording());
        while (!playback.atEnd())
            playback.play(53ms, {}, {});
        QVERIFY(verdictOf(playback).valid());
        QCOMPARE(playback.session().digest(), stepped.digest());
    }

    void aRecordingThatBreaksTheRulesStopsInRealTimeToo() {
        const Setup setup = matchOn(yard(), {.people = 2, .bots = 0}, 1);
        for (const std::vector<Input>& inputs : {std::vector<Input>{},
                                                 {{0, "go"}, {1, "down"}},
                                                 {{0, "go", 1}},
                                                 {{0, "go"}, {99, "up"}}}) {
            auto playback = *Playback::start({setup, inputs, 100});
            for (int frame = 0; frame < 100; ++frame)
                playback.play(100ms, {}, {});
            QVERIFY(playback.fault());
            QVERIFY(playback.fault() == verify(playback.recording()).fault);
        }
    }

    void aRoundOfBotsEndsWhereItDoesInTheWindow() {
        const snake::Arena arena = *withStarts(snake::openArena({60, 60}, snake::Edges::Wrap), 2);
        QCOMPARE(botRound(arena, std::array{snake::Strength::Hard, snake::Strength::Hard}, 1).steps,
                 snake::rulebook.back().rivalry.botsOnlyTicks + 1);
    }

    void aCopyIsAStateToGoBackTo() {
        SnakeSession session = matchOf({.people = 1, .bots = 2});
        int changes = 0;
        session.changed.connect([&changes] { ++changes; });
        session.input("right");
        const SnakeSession saved = session;
        const auto digestsOfNineTicks = [](Session& game) {
            std::vector<std::uint64_t> digests;
            for (Driver driver(game); digests.size() < 9 && driver.runTick();)
                digests.push_back(game.digest());
            return digests;
        };

        const auto first = digestsOfNineTicks(*saved.clone());
        QCOMPARE(std::set(first.begin(), first.end()).size(), 9U);
        QCOMPARE(changes, 1);
        QVERIFY(digestsOfNineTicks(session) == first);
        session = saved;
        QCOMPARE(session.digest(), saved.digest());
        QVERIFY(session.recording() == saved.recording());
        changes = 0;
        QVERIFY(digestsOfNineTicks(session) == first);
        QVERIFY(changes >= 9);
    }

    void theDigestSeesWhatTheScoreDoesNot() {
        SnakeSession left = matchOf({.people = 2, .bots = 0});
        SnakeSession right = left;
        left.input({1, "left"});
        right.input({1, "right"});
        QVERIFY(left.digest() != right.digest());

        // The same board, with other gems to come.
        const gems::Design design{.cells = gems::Board(gems::firstRules, {}, 1).pieces()};
        gems::GemsSession one = **gems::GemsSession::start(setupOn(design, gems::Mode::Board, 1));
        const gems::GemsSession other =
            **gems::GemsSession::start(setupOn(design, gems::Mode::Board, 2));
        QVERIFY(one.board().pieces() == other.board().pieces());
        QVERIFY(one.digest() != other.digest());

        const gems::GemsSession before = one;
        const std::string move = gems::moveName(one.board().moves().front());
        QVERIFY(!one.input({1, move}));
        QCOMPARE(one.digest(), before.digest());
        QVERIFY(one.input(move));
        QVERIFY(one.digest() != before.digest());
    }
};

SERPENTINE_TEST(DriverTest)
#include "driver_test.moc"

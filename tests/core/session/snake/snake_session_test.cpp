#include "core/base/text.h"
#include "core/session/driver.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/session/snake/setups.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

using Phase = SnakeSession::Phase;

std::unique_ptr<SnakeSession> started(const Setup& setup) {
    return *SnakeSession::start(setup);
}

/// Actions, and a dot for each tick. False if an action is refused.
bool play(SnakeSession& session, std::string_view script) {
    for (const std::string_view word : words(script)) {
        if (word == ".")
            session.tick();
        else if (!session.input(parseAction(word)))
            return false;
    }
    return true;
}

std::unique_ptr<SnakeSession> replayed(const Recording& recording) {
    auto session = started(recording.setup);
    const auto runTo = [&session](std::int64_t tick) {
        while (session->ticks() < tick && session->clockRuns())
            session->tick();
    };
    for (const Input& input : recording.inputs) {
        runTo(input.tick);
        session->input({input.seat, input.action});
    }
    runTo(recording.ticks);
    return session;
}

Arena field() {
    return drawn("...... ...... .>.... ...... ...... .....*");
}

/// Either snake dies by going up, and survives a tick by going down.
Setup duel(const Lineup& lineup) {
    return withRules(firstRules,
                     matchOn(drawn("v.v.v. ...... ...... .....*", "edges: solid"), lineup, 1));
}

} // namespace

class SnakeSessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void waitsForAFirstKeyOfAnyDirection() {
        for (const Direction direction : allDirections) {
            const auto session = started(setupOn(field(), Mode::Board, 1));
            session->tick();
            QCOMPARE(session->ticks(), 0);
            QVERIFY(play(*session, actionText(turnAction(0, direction)) + " ."));
            QVERIFY(session->world().snakes()[0].head() == neighbour({1, 2}, direction));
        }
    }

    void twoQuickTurnsAreBothTaken() {
        const auto session = started(setupOn(field(), Mode::Board, 1));
        QVERIFY(play(*session, "go . . up left . ."));
        QCOMPARE(pictureOf(session->world()), "...... ..Aa.. ...a.. ...... ...... ......");
    }

    void pointlessInputsAreRefusedAndNotRecorded() {
        const auto session = started(setupOn(field(), Mode::Board, 1));
        QVERIFY(play(*session, "go ."));
        for (const char* action : {"left", "right", "go", "next", "2-up", "0-up", "1-", "jump", ""})
            QVERIFY2(!session->input(parseAction(action)), action);
        QVERIFY(session->input("up"));
        QVERIFY(!session->input("down") && !session->input("up"));
        QVERIFY(play(*session, "left down"));
        QVERIFY(!session->input("right"));
        QCOMPARE(session->inputs().size(), 4U);
    }

    void walledEndsAtTheEdgeAndClassicDoesNot() {
        const auto classic = started(openSetup(Mode::Classic, "small", "normal", 1));
        const auto walled = started(openSetup(Mode::Walled, "small", "fast", 1));
        QCOMPARE(std::chrono::seconds(1) / classic->tickLength(), 6);
        QVERIFY(walled->tickLength() < classic->tickLength());
        std::vector<Event> last;
        walled->ticked.connect([&last](const std::vector<Event>& events) { last = events; });
        for (const auto* session : {&classic, &walled})
            QVERIFY(play(**session, "left . . . . . ."));
        QCOMPARE(classic->outcome(), Outcome::Playing);
        QCOMPARE(walled->outcome(), Outcome::Ended);
        QVERIFY(last == (std::vector<Event>{{.type = Event::Type::Died, .cell = {0, 6}}}));
    }

    void moreFruitIsRankedApart() {
        const auto withFruit = [](const char* fruit) {
            return SnakeSession::start(
                currentSetup({.game = "snake", .mode = "walled", .options = {{"fruit", fruit}}}));
        };
        const auto usual = started(openSetup(Mode::Walled, "medium", "normal", 1));
        QCOMPARE((*withFruit("1"))->ranking()->key(), usual->ranking()->key());
        QCOMPARE(usual->ranking()->key(), "24x16 normal");
        for (const char* fruit : {"3", "5"}) {
            const auto session = *withFruit(fruit);
            QCOMPARE(std::to_string(session->world().items().size()), fruit);
            QCOMPARE(session->ranking()->term(ranked_by::fruit), fruit);
            QVERIFY(session->ranking()->key() != usual->ranking()->key());
        }
        QCOMPARE(withFruit("2").error().code, FaultCode::UnknownChoice);
    }

    void splitsAreTheTimesOfThe25th50thAnd100thFruit() {
        const auto session = started(openSetup(Mode::Classic, "small", "fast", 1));
        Figures expected;
        session->ticked.connect([&](const std::vector<Event>&) {
            const int fruit = session->players().front().fruit;
            if (std::ranges::count(splitFruit, fruit) > 0)
                expected.try_emplace(splitFigure(fruit), session->roundTime().count() / 1000);
        });
        autoplay(*session);
        QCOMPARE(expected.size(), splitFruit.size());
        for (const auto& [name, time] : expected)
            QCOMPARE(session->figures().at(name), time);

        const auto board = started(setupOn(openArena({8, 8}, Edges::Wrap), Mode::Board, 1));
        autoplay(*board);
        QVERIFY(board->score() > 50 && !board->figures().contains(splitFigure(25)));
    }

    void aLostLifeKeepsTheProgress() {
        Setup setup = setupOn(drawn(">*#- ---- ---- ---.", "goal: 2"), Mode::Campaign, 1);
        setup.options["lives"] = "2";
        const auto session = started(setup);
        QVERIFY(play(*session, "go . . ."));
        QCOMPARE(session->phase(), Phase::RoundOver);
        QCOMPARE(session->ticks(), 2);
        QCOMPARE(session->world().snakes()[0].length(), 2);
        QVERIFY(!session->input("go") && !session->input("down"));
        QVERIFY(session->input("next") && !session->clockRuns());
        QCOMPARE(session->goalProgress(), 1);
        QVERIFY(play(*session, "go ."));
        QCOMPARE(session->outcome(), Outcome::Won);
        QVERIFY(session->figures() == (Figures{{"fruit", 2}, {"length", 2}, {"lives", 1}}));

        const auto lost = started(setup);
        QVERIFY(play(*lost, "go . . next down . right . . up ."));
        QCOMPARE(lost->outcome(), Outcome::Lost);
        QCOMPARE(lost->score(), 1);
    }

    void aMatchEndsWhenTheLeaderCannotBeCaught() {
        const auto session = started(duel({.people = 2, .bots = 0, .rounds = 3}));
        QVERIFY(play(*session, "up ."));
        QCOMPARE(session->roundWinner(), 1);
        QVERIFY(play(*session, "next up 2-up ."));
        QVERIFY(!session->roundWinner() && !session->isOver());
        QVERIFY(play(*session, "next 2-up ."));
        QVERIFY(!session->isOver());
        QVERIFY(play(*session, "next up ."));
        QCOMPARE(session->outcome(), Outcome::Won);
        QCOMPARE(session->matchLeader(), 1);
        QCOMPARE(session->figures().at("rounds"), 2);

        const auto sweep = started(duel({.people = 1, .bots = 1, .rounds = 3}));
        QVERIFY(play(*sweep, "up . next up ."));
        QCOMPARE(sweep->outcome(), Outcome::Lost);
    }

    void drawnRoundsDoNotGoOnForEver() {
        // With no person left the round ends, and two level bots share it.
        const auto session = started(duel({.people = 1, .bots = 2, .rounds = 1}));
        QVERIFY(play(*session, "up . next up . next up . next up . next up . next up ."));
        QCOMPARE(session->outcome(), Outcome::Ended);
    }

    void badSetupsAreRefused() {
        const auto faultAfter = [](const std::function<void(Setup&)>& change) {
            Setup setup = duel({.people = 2, .bots = 1});
            change(setup);
            const auto session = SnakeSession::start(setup);
            return session ? std::nullopt : std::optional(session.error().code);
        };
        QCOMPARE(faultAfter([](Setup&) {}), std::nullopt);
        QCOMPARE(faultAfter([](Setup& s) { s.game = "gems"; }), FaultCode::UnknownChoice);
        QCOMPARE(faultAfter([](Setup& s) { s.rulesVersion = newestRules + 1; }),
                 FaultCode::NewerVersion);
        QCOMPARE(faultAfter([](Setup& s) { s.rulesVersion = 0; }), FaultCode::OutOfRange);
        QCOMPARE(faultAfter([](Setup& s) { s.mode = "tag"; }), FaultCode::UnknownChoice);
        QCOMPARE(faultAfter([](Setup& s) { s.options["lives"] = "3"; }), FaultCode::UnknownKey);
        QCOMPARE(faultAfter([](Setup& s) { s.options["bots"] = "5"; }), FaultCode::OutOfRange);
        QCOMPARE(faultAfter([](Setup& s) { s.options["bots"] = "2"; }), FaultCode::TooMany);
        QCOMPARE(faultAfter([](Setup& s) { s.board.clear(); }), FaultCode::Empty);
        QCOMPARE(faultAfter([](Setup& s) { s.board = arenaText({}); }), FaultCode::Unplayable);
    }

    void aStandardModeRefusesAnyOtherArena() {
        for (Setup setup : {openSetup(Mode::Classic, "small", "fast", 1),
                            currentSetup({.game = "snake", .mode = "daily", .seed = 1})}) {
            QVERIFY(SnakeSession::start(setup));
            setup.board = currentSetup({.game = "snake", .mode = "daily", .seed = 2}).board;
            QVERIFY(!SnakeSession::start(setup));
        }
    }

    void botsWaitForThePeopleAndReplayWithoutRunning() {
        auto session =
            started(matchOn(dailyArena(firstRules, 1), {.bots = 5, .strength = Strength::Hard}, 1));
        QVERIFY(!Driver(*session).step());
        while (!session->isOver() && session->ticks() < 1000) {
            session->input(nextAction);
            session->input(goAction);
            // As after a resume, the bots are new, and the last ones may have steered already.
            QVERIFY(Driver(*session).step());
            for (const auto& player : session->players())
                QVERIFY(player.turns.size() <= 1);
        }
        QVERIFY(session->inputs().size() > 20);
        const auto again = replayed(session->recording());
        QVERIFY(again->recording() == session->recording());
        QVERIFY(again->world().snakes() == session->world().snakes());
    }

    void watchPlaysTheSameGameAsBotGame() {
        const Arena arena = openArena({10, 8}, Edges::Wrap);
        const auto session = started(setupOn(arena, Mode::Watch, 9));
        autoplay(*session);
        QCOMPARE(session->outcome(), Outcome::Won);
        QCOMPARE(session->score(), 77);
        QCOMPARE(session->ticks(), botGameOn(arena, 9).steps);
        QCOMPARE(replayed(session->recording())->outcome(), Outcome::Won);
    }
};

SERPENTINE_TEST(SnakeSessionTest)
#include "snake_session_test.moc"

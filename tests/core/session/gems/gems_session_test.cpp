#include "core/gems/rules/stars.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using namespace std::chrono_literals;

namespace {

std::unique_ptr<GemsSession> started(Mode mode, int colours = colourCount) {
    return *GemsSession::start(withRules(firstRules, setupOf(mode, colours, 1)));
}

std::unique_ptr<GemsSession> started(Mode mode, const Design& design) {
    return *GemsSession::start(setupOn(design, mode, 1));
}

bool playAny(GemsSession& session) {
    return session.input(moveName(session.board().moves().at(0)));
}

void wait(Session& session, std::chrono::microseconds time) {
    for (; time > 0s; time -= session.tickLength())
        session.tick();
}

/// One swap wins it; the other way round it is a dead end.
Design trap() {
    return puzzle(". . w . ./"
                  ". p @ p ./"
                  "p w p w p");
}

} // namespace

class GemsSessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChallengeEarnsStarsByTheMovesToSpare() {
        const auto starsWithLimit = [](int moves) {
            const auto session = started(
                Mode::Challenge, {.moveLimit = moves, .goal = {Goal::Type::Score, 1'000'000}});
            for (int move = 0; move < 9; ++move)
                playAny(*session);
            const Goal reachedThen{Goal::Type::Score, static_cast<int>(session->score())};
            const auto again = started(Mode::Challenge, {.moveLimit = moves, .goal = reachedThen});
            while (!again->isOver())
                playAny(*again);
            return std::pair(session->stars(), again->stars());
        };
        QCOMPARE(starsWithLimit(9), std::pair(0, 1));
        QCOMPARE(starsWithLimit(10), std::pair(0, 2));
        QCOMPARE(starsWithLimit(11), std::pair(0, 2));
        QCOMPARE(starsWithLimit(12), std::pair(0, 3));
    }

    void aGameWhoseGoalIsOutOfReachStillVerifies() {
        const Design stuck = *parseDesign(projectFile("tests/data/gems/stuck-relic.gems"));
        const auto session = started(Mode::Board, stuck);
        while (!session->isOver())
            QVERIFY(playAny(*session) && verify(session->recording()).valid());
        QCOMPARE(session->game().movesMade(), stuck.moveLimit);
    }

    void theTighterLimitDecidesTheStars() {
        const auto starsAfter = [](std::chrono::milliseconds time) {
            const auto probe = started(Mode::Challenge, Design{});
            playAny(*probe);
            const Goal twoMoves{Goal::Type::Score, static_cast<int>(probe->score()) + 1};
            const auto session =
                started(Mode::Challenge, {.moveLimit = 20, .timeLimit = 10, .goal = twoMoves});
            playAny(*session);
            wait(*session, time);
            playAny(*session);
            return session->stars();
        };
        QCOMPARE(starsAfter(7500ms), 3);
        QCOMPARE(starsAfter(7600ms), 2);
        QCOMPARE(starsAfter(9000ms), 2);
        QCOMPARE(starsAfter(9100ms), 1);
        QCOMPARE(starsAfter(10s), 0);
    }

    void aPuzzleEarnsStarsByItsShortestSolution() {
        QCOMPARE(puzzleStars(firstRules, 4, 4), 3);
        QCOMPARE(puzzleStars(firstRules, 5, 4), 2);
        QCOMPARE(puzzleStars(firstRules, 6, 4), 2);
        QCOMPARE(puzzleStars(firstRules, 7, 4), 1);
        QCOMPARE(puzzleStars(firstRules, 1, std::nullopt), 2);
    }

    void timedLastsAMinuteFromTheFirstMove() {
        const auto session = started(Mode::Timed);
        int endings = 0;
        session->ended.connect([&] { ++endings; });
        QVERIFY(session->input("hint"));
        wait(*session, 5s);
        QVERIFY(session->timeLeft() == 60s);

        QVERIFY(playAny(*session));
        wait(*session, 59900ms);
        const std::int64_t before = session->score();
        QVERIFY(playAny(*session));
        QVERIFY(session->score() > before);
        wait(*session, 1s);
        QVERIFY(session->outcome() == Outcome::Ended && session->timeLeft() == 0s);
        QVERIFY(!playAny(*session));
        QCOMPARE(endings, 1);
    }

    void refusedActionsChangeNothing() {
        const auto session = started(Mode::Timed);
        QVERIFY(playAny(*session));
        const Game before = session->game();
        for (const char* action : {"", "undo", "redo", "end", "a1-c1", "h8-i8", "z99-z100", "left"})
            QVERIFY2(!session->input(action), action);
        QVERIFY(session->game() == before && session->inputs().size() == 1);
    }

    void aHintDoesNotChangeTheDeal() {
        const auto hinted = started(Mode::Daily);
        const auto plain = started(Mode::Daily);
        while (!plain->isOver())
            QVERIFY(hinted->input("hint") && playAny(*hinted) && playAny(*plain));
        QVERIFY(hinted->game() == plain->game() && plain->outcome() == Outcome::Ended);
        QCOMPARE(hinted->figures().at("hints"), 30);
        QCOMPARE(hinted->figures().at("moves"), 30);
    }

    void theDailyGameTakesADateAsItsSeed() {
        QVERIFY(
            GemsSession::start(withRules(firstRules, setupOf(Mode::Daily, colourCount, 20270131))));
    }

    void classicMultipliesByTheLevelAndEndsWhenStuck() {
        const auto session = started(Mode::Classic, 6);
        std::int64_t shown = 0;
        session->played.connect([&](const Turn& turn) {
            QVERIFY(!turn.reshuffled);
            for (const Step& step : turn.steps)
                shown += step.points;
        });
        while (!session->isOver()) {
            const Game before = session->game();
            Board board = before.board();
            const int points = board.play(board.moves().front()).points;
            QVERIFY(playAny(*session));
            QCOMPARE(session->score() - before.score(), points * before.level());
            QVERIFY(session->game().levelProgress().done < session->game().levelProgress().needed);
        }
        QVERIFY(!session->board().hasMove() && session->outcome() == Outcome::Ended);
        QVERIFY(session->figures().at("level") > 2);
        QCOMPARE(shown, session->score());
    }

    void zenReshufflesAndGoesOnUntilEnded() {
        const auto session = started(Mode::Zen);
        int reshuffles = 0;
        session->played.connect([&](const Turn& turn) {
            reshuffles += turn.reshuffled;
            QVERIFY(turn.after == session->board().pieces());
        });
        for (int move = 0; move < 1000; ++move)
            QVERIFY(playAny(*session));
        QVERIFY(reshuffles > 0 && !session->isOver());
        QVERIFY(session->input("end") && session->outcome() == Outcome::Ended);
    }

    void undoAndRedoRestoreEveryPositionExactly() {
        const auto session = started(Mode::Zen);
        int jumps = 0;
        session->jumped.connect([&] { ++jumps; });
        std::vector<Game> line{session->game()};
        std::size_t now = 0;
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            for (int count = random.below(200); count > 0; --count) {
                line.erase(line.begin() + static_cast<std::ptrdiff_t>(++now), line.end());
                const auto moves = session->board().moves();
                QVERIFY(session->input(moveName(random.pick(moves))));
                line.push_back(session->game());
            }
            for (int count = random.below(300); count > 0 && session->input("undo"); --count)
                QVERIFY(session->game() == line.at(--now));
            QCOMPARE(session->canUndo(), now > 0);
            for (int count = random.below(150); count > 0 && session->input("redo"); --count)
                QVERIFY(session->game() == line.at(++now));
            QCOMPARE(session->canRedo(), now + 1 < line.size());
            QCOMPARE(session->moves().size(), now);
        }
        QVERIFY(session->figures().at("undos") > 1000 && jumps > session->figures().at("undos"));
    }

    void aPuzzlesDeadEndWaitsForAnUndo() {
        for (const Mode mode : {Mode::Puzzle, Mode::Board}) {
            const auto session = started(mode, trap());
            QVERIFY(session->input("c3-c2"));
            QVERIFY(!session->board().hasMove() && !session->isOver());
            QVERIFY(!session->input("end"));
            QVERIFY(session->input("undo") && session->input("c3-c4"));
            QVERIFY(session->outcome() == Outcome::Won && !session->canUndo());
            QVERIFY(session->figures() ==
                    Figures({{"moves", 1}, {"cascade", 2}, {"hints", 0}, {"undos", 1}}));
        }
    }

    void aPuzzleOutOfMovesIsADeadEndToo() {
        Design design = puzzle("p p . p g . g g");
        design.moveLimit = 1;
        const auto session = started(Mode::Puzzle, design);
        QVERIFY(playAny(*session));
        QVERIFY(!playAny(*session) && !session->isOver() && session->canUndo());
    }

    void aChallengeIsWonEvenOnItsLastMove() {
        for (const int goal : {30, 30'000}) {
            const auto session =
                started(Mode::Challenge, Design{.moveLimit = 1, .goal = {Goal::Type::Score, goal}});
            QVERIFY(playAny(*session));
            QVERIFY(session->outcome() == (goal == 30 ? Outcome::Won : Outcome::Lost));
        }
    }

    void aChallengeIsLostWhenTimeRunsOut() {
        const auto session =
            started(Mode::Challenge, Design{.timeLimit = 2, .goal = {Goal::Type::Score, 30'000}});
        QVERIFY(playAny(*session));
        wait(*session, 2s);
        QVERIFY(session->outcome() == Outcome::Lost);
    }

    void onlyAnUnsettledBoardHasAnOpening() {
        QVERIFY(!started(Mode::Zen)->opening());
        const auto session = started(Mode::Board, puzzle("r r . r/ . . . ."));
        QCOMPARE(session->opening().value().steps.at(0).falls.size(), 3U);
    }

    void badSetupsAreRefused() {
        using enum FaultCode;
        const std::vector<std::pair<void (*)(Setup&), FaultCode>> changes{
            {[](Setup& setup) { setup.game = "snake"; }, UnknownChoice},
            {[](Setup& setup) { setup.mode = "blitz"; }, UnknownChoice},
            {[](Setup& setup) { setup.rulesVersion = newestRules + 1; }, NewerVersion},
            {[](Setup& setup) { setup.rulesVersion = 0; }, OutOfRange},
            {[](Setup& setup) { setup.options["speed"] = "fast"; }, UnknownKey},
            {[](Setup& setup) { setup.options["colours"] = "3"; }, OutOfRange},
            {[](Setup& setup) { setup.board = "chess"; }, WrongFormat},
            {[](Setup& setup) { setup.board = designText({.timeLimit = 600}); }, BadValue},
            {[](Setup& setup) { setup = setupOn({}, Mode::Puzzle, 1); }, BadValue},
            {[](Setup& setup) { setup = setupOn(puzzle("r y r y"), Mode::Board, 1); }, Unplayable}};
        for (const auto& [change, code] : changes) {
            Setup setup = withRules(firstRules, setupOf(Mode::Timed, colourCount, 1));
            change(setup);
            const auto session = GemsSession::start(setup);
            QVERIFY(!session);
            QCOMPARE(session.error().code, code);
        }
    }
};

SERPENTINE_TEST(GemsSessionTest)
#include "gems_session_test.moc"

#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/checks/problems.h"
#include "core/snake/formats/fingerprint.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/earlier_text.h"
#include "tests/support/suite.h"

#include <set>

using namespace serpentine;
using namespace serpentine::snake;

namespace {

World worldOf(const std::string& rows, const std::string& header = {}) {
    return worldOn(drawn(rows, "edges: solid\n" + header), 1, 1);
}

std::vector<Problem::Code> codesOf(const Arena& arena) {
    std::vector<Problem::Code> codes;
    for (const Problem& problem : findProblems(arena))
        codes.push_back(problem.code);
    return codes;
}

} // namespace

/// Doors, patrols, rivals and aims.
class SnakeChallengesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShutDoorKillsAndASwitchSwapsTheDoors() {
        World world = worldOf(">ss..d.. .......* o....... ........");
        QCOMPARE(pictureOf(world), "A....x.. ........ ........ ........");
        drive(world, "RRRRRR");
        QCOMPARE(pictureOf(world), "....aaA. ........ x....... ........");
        World unswitched = worldOf(">.d..s.. .......* ........ ........");
        drive(unswitched, "RR");
        QCOMPARE(lastCrash(unswitched), Crash::Wall);
    }

    void aDoorThatShutsGivesThreeStepsOfGrace() {
        World near = worldOf(">s..o... .......* ........ ........");
        drive(near, "RRRRRRR");
        QCOMPARE(pictureOf(near), "....xaaA ........ ........ ........");
        World far = worldOf(">s...o.. .......* ........ ........");
        drive(far, "RRRRR");
        QCOMPARE(lastCrash(far), Crash::Wall);
    }

    void timedDoorsSwingBack() {
        World world = worldOf(">s...... ........ ........ *......d", "door-steps: 4");
        const Spot door = world.terrain().spotOf({7, 3});
        drive(world, "RRRR");
        QCOMPARE(world.vacantIn(door), 0);
        drive(world, "R");
        QCOMPARE(world.vacantIn(door), Playfield::forever);
    }

    void botsWorkOutWhichSwitchesToPress() {
        const Arena locks = drawn(">...#....#... .s..d..s.o... ....d....o... ....#....#..*",
                                  "edges: solid\ngoal: 1");
        for (const Strength strength : {Strength::Medium, Strength::Hard})
            QVERIFY(botGameOn(locks, 1, {.strength = strength}).won);
    }

    void aPatrolTurnsAtWallsAndBodiesAndKillsAHead() {
        World world = worldOf(">....... ........ ........ .......*", "length: 9\npatrol: c3 down");
        drive(world, "RRRR");
        QCOMPARE(pictureOf(world), "aaaaA... ........ ..x..... ........");
        drive(world, "RRRD");
        QCOMPARE(pictureOf(world), "aaaaaaaa .......A ..x..... ........");
        World met = worldOf(">....... ........ ........ .......*", "patrol: f1 left");
        drive(met, "RRRR");
        QCOMPARE(lastCrash(met), Crash::Patrol);
    }

    void anExitCountsOnceTheFruitIsEaten() {
        World world = worldOf(">e*e.... ........ ........ ........", "aim: exit\ngoal: 1");
        drive(world, "RR");
        QVERIFY(world.isExitOpen() && !world.isWon());
        drive(world, "R");
        QVERIFY(world.isWon());
    }

    void survivingNeedsTheLastStepAndTheFruit() {
        for (const int goal : {0, 1}) {
            World world = worldOf(">....... ........ ........ .......*",
                                  "aim: survive\nsteps: 3\ngoal: " + std::to_string(goal));
            drive(world, "RR");
            QVERIFY(!world.isWon() && !world.isOutOfSteps());
            drive(world, "R");
            QCOMPARE(world.isWon(), goal == 0);
            QCOMPARE(world.isOutOfSteps(), goal == 1);
        }
    }

    void aTieDoesNotOutscore() {
        const std::string header = "aim: outscore\nsteps: 2\nrivals: 1";
        World ahead = worldOf(">.*----- -------- -------. >-------", header);
        drive(ahead, "RR");
        QVERIFY(ahead.isWon());
        World level = worldOf(">------- -------- -------* >-------", header);
        drive(level, "RR");
        QVERIFY(level.isOutOfSteps());
    }

    void aRivalsFruitIsNotThePlayersAndItsCrashCostsIt() {
        World world =
            worldOf("-------- -------- -------- -------- -------- ----..--",
                    "start: a1 right\nstart: h6 left\ngoal: 1\nrivals: 1\nfruit: 2\nlength: 1");
        drive(world, "RDLU");
        const int points = world.snakes()[1].score;
        QCOMPARE(points, 2);
        QVERIFY(!world.isWon());
        drive(world, "RDLU");
        QVERIFY(!world.snakes()[1].alive);
        QCOMPARE(world.snakes()[1].score, points / 2);
        drive(world, "RDLURDLURDLURDL");
        QVERIFY(world.snakes()[1].alive);
    }

    void aRivalWhoseStartsAreBusyComesBackElsewhere() {
        Arena arena = openArena({20, 20}, Edges::Solid);
        arena.starts = {{{1, 1}, Direction::Right}, {{0, 0}, Direction::Up}};
        arena.rivals = 1;
        arena.startLength = 1;
        World world = worldOn(arena, 1, 1);
        for (int lap = 0; lap < 5; ++lap)
            drive(world, "LDRU");
        QVERIFY(world.snakes()[0].alive && world.snakes()[1].alive);
    }

    void runningOutOfStepsCostsALifeAndTheFruit() {
        const Arena arena = drawn(">*------ -------- -------. --------", "goal: 5\nsteps: 3");
        const auto session = *SnakeSession::start(setupOn(arena, Mode::Campaign, 1));
        session->input(goAction);
        while (session->clockRuns())
            session->tick();
        QCOMPARE(session->lives(), 2);
        QCOMPARE(session->goalProgress(), 1);
        session->input(nextAction);
        QCOMPARE(session->goalProgress(), 0);
    }

    void eachMistakeIsFound_data() {
        using enum Problem::Code;
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("header");
        QTest::addColumn<Problem::Code>("code");
        QTest::addColumn<bool>("fixable");
        const QString open = ">..... ...... ...... ......";
        QTest::newRow("dead end") << ">...#. ....#. ...... ....##" << "" << DeadEnds << true;
        QTest::newRow("door") << ">..... ..d... ...... ......" << "" << DoorWithoutSwitch << false;
        QTest::newRow("switch") << ">..... ..s... ...... ......" << "" << SwitchWithoutDoor << true;
        QTest::newRow("trap") << ">..d.. .s.d.. ...d.. ...d.." << "door-steps: 9" << DoorsShutIn
                              << false;
        QTest::newRow("patrol") << open << "patrol: a1 down" << PatrolStuck << true;
        QTest::newRow("idle exit") << ">..... ..e... ...... ......" << "" << ExitUnused << true;
        QTest::newRow("far exit") << ">..... ...... ...... .....e" << "aim: exit\nsteps: 7"
                                  << ExitTooFar << false;
        QTest::newRow("portal") << open << "variants: mirror\nportal: two-way c1 c3" << MirrorUneven
                                << false;
        QTest::newRow("starts") << open << "rivals: 2" << RivalsWithoutStarts << true;
        QTest::newRow("reflection") << ">..... ...... ...... .....<"
                                    << "variants: mirror\nrivals: 1" << ReflectionBlocked << false;
        QTest::newRow("no exit") << open << "aim: exit" << NoExit << false;
        QTest::newRow("no limit") << open << "aim: survive" << NoStepLimit << true;
        QTest::newRow("no rivals") << open << "aim: outscore\nsteps: 9" << NoRivals << true;
    }

    void eachMistakeIsFound() {
        QFETCH(QString, rows);
        QFETCH(QString, header);
        QFETCH(Problem::Code, code);
        QFETCH(bool, fixable);
        const Arena arena = drawn(rows.toStdString(), "edges: solid\n" + header.toStdString());
        const auto problems = findProblems(arena);
        const auto problem = std::ranges::find(problems, code, &Problem::code);
        QVERIFY(problem != problems.end());
        QCOMPARE(isPlayable(arena), !problem->blocksPlay());
        const auto mended = fixed(arena, *problem);
        QCOMPARE(mended.has_value(), fixable);
        QVERIFY(!mended || codesOf(*mended).empty());
    }

    void onlyWhatIsNewGivesAnArenaTheSecondRules() {
        const std::string rows = ">..... ...... ...... ......";
        std::set<std::string> fingerprints{fingerprintOf(drawn(rows))};
        QCOMPARE(oldestRulesFor(drawn(rows, "variants: none\nrivals: 0\naim: fruit")).version, 1);
        for (const char* header :
             {"variants: fog", "variants: twin", "patrol: c3 up", "steps: 9", "door-steps: 9",
              "aim: exit", "rivals: 1", "rivals: 1\nstrength: hard"}) {
            const Arena arena = drawn(rows, header);
            QCOMPARE(oldestRulesFor(arena).version, 2);
            QVERIFY2(fingerprints.insert(fingerprintOf(arena)).second, header);
        }
        const Arena noted = drawn(rows, "note: Mind the edge");
        QCOMPARE(oldestRulesFor(noted).version, 1);
        QCOMPARE(fingerprintOf(noted), fingerprintOf(drawn(rows)));
    }

    void theStoredSampleOfVersionTwoOpensWhole() {
        const std::string text = sourceFile("tests/data/snake/version-2.arena");
        const Arena arena = *parseArena(text);
        QCOMPARE(asEarlierText(arenaText(arena), 2), text);
        QCOMPARE(fingerprintOf(arena), "f55228573d894507");
        QVERIFY(arena.variants == Variants({Variant::Keys, Variant::Fog}));
        QVERIFY(arena.patrols == std::vector({Patrol{{2, 3}, Direction::Left}}));
        QCOMPARE(arena.aim, Aim::Exit);
        QCOMPARE(arena.rivalStrength, Strength::Expert);
    }
};

SERPENTINE_TEST(SnakeChallengesTest)
#include "snake_challenges_test.moc"

#include "tests/core/snake/bots/conduct.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

class HabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRivalStandsOutInItsOwnWay_data() {
        QTest::addColumn<Strength>("strength");
        QTest::addColumn<int>("steps");
        QTest::newRow("easy") << Strength::Easy << 4000;
        QTest::newRow("medium") << Strength::Medium << 4000;
        if (!suite::isSanitized)
            QTest::newRow("hard") << Strength::Hard << 1000;
    }

    void eachRivalStandsOutInItsOwnWay() {
        QFETCH(Strength, strength);
        QFETCH(int, steps);
        std::vector<Conduct> conducts;
        for (const Rival rival : allRivals) {
            conducts.push_back(conductOf(rival, strength, steps));
            QVERIFY(conducts.back().percent(&Conduct::fruit) > 2.5);
        }
        const auto leads = [&conducts](Rival rival, int Conduct::* count, double factor) {
            const Conduct& own = table::rowOf(conducts, rival);
            return std::ranges::all_of(conducts, [&](const Conduct& other) {
                return &other == &own || own.percent(count) > factor * other.percent(count);
            });
        };
        QVERIFY(leads(Rival::Munch, &Conduct::fruit, 1));
        QVERIFY(leads(Rival::Fang, &Conduct::nearAHead, 1));
        QVERIFY(leads(Rival::Ivy, &Conduct::atTheEdge, 1.5));
        QVERIFY(leads(Rival::Ziggy, &Conduct::turns, 1.5));
        QVERIFY(leads(Rival::Duke, &Conduct::inTheMiddle, 1.5));
    }

    void anExpertsSearchKeepsItsHabit() {
        const auto turns = [](Rival rival) {
            return conductOf(rival, Strength::Expert, 100).turns;
        };
        QVERIFY(turns(Rival::Ziggy) > turns(Rival::Munch) * 3 / 2);
    }

    void fangCutsAcrossOnlyAboveEasy() {
        const auto cuts = [](Strength strength) {
            return conductOf(Rival::Fang, strength, 8000).percent(&Conduct::cutsAcross);
        };
        QVERIFY(cuts(Strength::Medium) > 1.5 * cuts(Strength::Easy));
    }

    void anEasyRivalGivesWayRatherThanRam() {
        const World world = worldOn(drawn("..... >*<.. ..... .....", "edges: solid"), 2, 1);
        for (const Rival rival : allRivals) {
            const Leanings leanings = Habit(rival).leanings(world, 0, Strength::Easy);
            QVERIFY(table::rowOf(leanings, Direction::Right) + 100 * cellsPerStep <
                    table::rowOf(leanings, Direction::Down));
        }
    }

    void aStrongerRivalBeatsAWeakerOne() {
        if (suite::isSanitized)
            QSKIP("It measures play, which is the same in every build");
        QVERIFY(winsOverLevelBelow(Strength::Medium, 50) > 30);
        QVERIFY(winsOverLevelBelow(Strength::Hard, 15) > 8);
    }

    void noHabitKeepsARivalFromFruitBehindWalls() {
        const Arena arena = drawn(">............. "
                                  ".............. "
                                  "############.. "
                                  ".............. "
                                  ".............. "
                                  "..############ "
                                  ".............. "
                                  "...........*.. "
                                  "..............",
                                  "edges: solid\ngoal: 1");
        for (const Rival rival : allRivals) {
            World world = worldOn(arena, 1, 1);
            for (Bot bot(Strength::Medium, 1, rival); !world.isWon() && world.ticks() < 120;
                 world.tick())
                world.turn(0, bot.choose(world, 0));
            QVERIFY(world.isWon());
        }
    }
};

SERPENTINE_TEST(HabitsTest)
#include "habits_test.moc"

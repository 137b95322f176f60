#include "core/snake/bots/bot.h"
#include "core/snake/rules/fog.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

using namespace serpentine;
using namespace serpentine::snake;

namespace {

/// An open 20x14 with a snake of three on f8, heading right, and the first fruit four steps ahead.
World fieldWith(Variants variants, std::uint64_t seed = 1) {
    Arena arena = openArena({20, 14}, Edges::Solid);
    arena.variants = variants;
    arena.firstFruit = {{9, 7}};
    return worldOn(arena, 1, seed);
}

int stonesOn(const World& world) {
    return static_cast<int>(pictureOf(world).count(u'x'));
}

void eatWithBot(World& world, int fruit) {
    Bot bot(Strength::Hard, 1);
    while (world.snakes().front().fruit < fruit && world.ticks() < 1000) {
        world.turn(0, bot.choose(world, 0));
        world.tick();
    }
    QCOMPARE(world.snakes().front().fruit, fruit);
}

} // namespace

class SnakeVariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesAreReadInAnyOrderAndCase() {
        QVERIFY(*parseVariants(" Fog,TWIN + fog ") == Variants({Variant::Twin, Variant::Fog}));
        QCOMPARE(parseVariants("fog twin")->text("+"), "twin+fog");
        QVERIFY(parseVariants("None")->empty());
        const Fault fault = parseVariants("twin, frog").error();
        QCOMPARE(fault.values[1], "frog");
        QVERIFY(fault.values[2].starts_with("rubble, statue"));
    }

    void rubbleStaysForGood() {
        World world = fieldWith({Variant::Rubble});
        eatWithBot(world, 8);
        QCOMPARE(stonesOn(world), 8);
    }

    void aStatueTakesTheBodysShapeAndCrumbles() {
        World world = fieldWith({Variant::Statue});
        drive(world, "RRRRRRRR");
        QCOMPARE(pictureOf(world).section(u' ', 7, 7), "......xxxxaaaA......");
        const Spot first = world.terrain().spotOf({6, 7});
        QCOMPARE(world.vacantIn(first), world.field().stoneTicks() - 3);
        for (int lap = 0; lap < 15; ++lap)
            drive(world, "DRUL");
        QVERIFY(world.snakes().front().alive);
        QCOMPARE(world.vacantIn(first), 0);
    }

    void aToadstoolKillsAndGoesWithItsFruit() {
        Arena arena = openArena({20, 14}, Edges::Solid);
        arena.variants = {Variant::Poison};
        arena.starts = {{{0, 0}}};
        arena.firstFruit = {{9, 7}};
        World eater = worldOn(arena, 1, 1);
        const Cell toadstool = cellsWith(eater, Item::Toadstool).at(0);
        World victim = eater;
        // From the side that the fruit is not on.
        drive(victim, toadstool.y <= 7
                          ? std::string(toadstool.x, 'R') + std::string(toadstool.y, 'D')
                          : std::string(toadstool.y, 'D') + std::string(toadstool.x, 'R'));
        QCOMPARE(lastCrash(victim), Crash::Poison);
        eatWithBot(eater, 1);
        QCOMPARE(eater.itemAt(eater.terrain().spotOf(toadstool)), std::nullopt);
    }

    void lockedFruitIsSlidOverUntilItsKeyIsTaken() {
        World world = fieldWith({Variant::Keys});
        drive(world, "RRRRRRR");
        QCOMPARE(world.snakes().front().score, 0);
        QVERIFY(cellsWith(world, Item::LockedFruit) == std::vector{Cell(9, 7)});
        eatWithBot(world, 1);
        QVERIFY(world.snakes().front().head() == Cell(9, 7));
    }

    void fruitUnlockedUnderTheTailDoesNotHoldItBack() {
        // The only place for the key is b2, and the fruit lies on b1.
        World world =
            worldOn(drawn("-*-- -.-- ---- ----", "variants: keys\nlength: 4\nstart: a1 right"
                                                 "\nedges: solid"),
                    1, 1);
        const Cell key = cellsWith(world, Item::Key).at(0);
        QVERIFY(key == Cell(1, 1));
        drive(world, "RDLURDL");
        QVERIFY(world.snakes().front().alive);
    }

    void wingedFruitBouncesAndHoversNearAHead() {
        World world = fieldWith({Variant::Winged});
        std::set<Cell> flights;
        for (int lap = 0; lap < 40; ++lap) {
            drive(world, "DLUR");
            flights.insert(world.items().front().flight);
        }
        QVERIFY(flights.size() >= 3);
        eatWithBot(world, 5);
    }

    void twinSwapsTheEndsAndWaits() {
        World world = fieldWith({Variant::Twin});
        drive(world, "RRRR");
        QCOMPARE(pictureOf(world).section(u' ', 7, 7), "......Aaaa..........");
        drive(world, "...");
        QCOMPARE(pictureOf(world).section(u' ', 7, 7), "......Aaaa..........");
        drive(world, "R.");
        QCOMPARE(pictureOf(world).section(u' ', 7, 7), "....Aaaa............");
    }

    void warpLeadsFromOneFruitToTheOther() {
        World world = fieldWith({Variant::Warp});
        const Cell other = cellsWith(world, Item::Fruit).at(1);
        drive(world, "RRRR");
        QVERIFY(world.snakes().front().head() == other);
        QCOMPARE(world.snakes().front().score, 1);
        QCOMPARE(cellsWith(world, Item::Fruit).size(), 2U);
    }

    void aReflectionTurnsGrowsScoresAndDiesWithItsSnake() {
        World world = worldOn(
            drawn(">..... ...... ...... ...*..", "variants: mirror\nedges: solid\nlength: 2"), 1,
            1);
        drive(world, "RR");
        QCOMPARE(pictureOf(world), "aaA... ...... ...... ...Bbb");
        QCOMPARE(world.snakes().front().score, 1);
        drive(world, "U");
        QCOMPARE(world.survivors(), 0);
        QVERIFY(!world.snakes().back().alive);
    }

    void fruitNeverGrowsWhereTheReflectionWouldDie() {
        const Arena arena = drawn(">..... .##... ...... ......", "variants: mirror\nfruit: 99");
        const World world = worldOn(arena, 1, 1);
        QCOMPARE(world.items().size(), 18U);
        QCOMPARE(world.itemAt(world.terrain().spotOf({3, 2})), std::nullopt);
    }

    void fogLightsTheHeadAndTheFruitUntilTheEnd() {
        QVERIFY(lightsIn(fieldWith({}).field(), 1).empty());
        World world = fieldWith({Variant::Fog});
        const auto lights = lightsIn(world.field(), 1);
        QCOMPARE(lights.size(), 2U);
        QVERIFY(lights[0].cell == Cell(5, 7) && lights[1].cell == Cell(9, 7));
        drive(world, "UUUUUUUU");
        QVERIFY(lightsIn(world.field(), 1).empty());
    }

    void aPeacefulSnakeWaitsAtAWallAndCurlsOutOfADeadEnd() {
        World world =
            worldOn(drawn(">--- .### .### *###", "variants: peaceful\nedges: solid"), 1, 1);
        drive(world, "U");
        QCOMPARE(pictureOf(world), "A... .### .### .###");
        drive(world, "RRRRR");
        QCOMPARE(pictureOf(world), "...A .### .### .###");
        drive(world, "LLL");
        QCOMPARE(pictureOf(world), "Aaa. .### .### .###");
    }

    void aPeacefulGameEndsOnAFullBoard() {
        World world =
            worldOn(drawn(">... .... .... ....", "variants: peaceful\nedges: solid"), 1, 1);
        for (int step = 0; step < 400 && !world.isWon(); ++step)
            drive(world, std::string_view("RRRDLLDRRDLLLUUU").substr(step % 16, 1));
        QCOMPARE(world.snakes().front().length(), 16);
    }
};

SERPENTINE_TEST(SnakeVariantsTest)
#include "snake_variants_test.moc"

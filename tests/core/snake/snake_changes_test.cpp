#include "core/snake/autopilot.h"
#include "core/snake/problems.h"
#include "core/snake/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

void change(World& world, Cell cell, Tile tile) {
    world.changeTiles(std::array{TileChange{cell, tile}});
}

} // namespace

/// Tiles and items that change in the middle of a round.
class SnakeChangesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewWallKillsAndAnOpenedOneDoesNot() {
        World world(drawn(">.#... ...... ...... .....*"), 1, 1);
        const World before = world;
        change(world, {2, 0}, Tile::Floor);
        change(world, {4, 0}, Tile::Wall);
        for (int step = 0; step < 3; ++step)
            world.tick();
        QCOMPARE(pictureOf(world), ".aaA#. ...... ...... ......");
        world.tick();
        QCOMPARE(world.survivors(), 0);
        QCOMPARE(pictureOf(before), "A.#... ...... ...... ......");
        QVERIFY(world.terrain().stamp() != before.terrain().stamp());
    }

    void aWallSparesAHeadAndLetsABodySlideOff() {
        World world(drawn(">..... ...... ...... .....*"), 1, 1);
        world.tick();
        change(world, {0, 0}, Tile::Wall);
        change(world, {1, 0}, Tile::Wall);
        for (int step = 0; step < 3; ++step)
            world.tick();
        QCOMPARE(pictureOf(world), "#.aaA. ...... ...... ......");
    }

    void fruitThatIsWalledInGrowsElsewhere() {
        World world(drawn(">..... ...... .....# .....*", "edges: solid"), 1, 1);
        change(world, {4, 3}, Tile::Wall);
        QCOMPARE(world.items().size(), 1U);
        QVERIFY(world.items().front().cell != Cell(5, 3));
        QVERIFY(!world.addItem({Item::Golden, {5, 3}}));
    }

    void anItemThatNeverExpiresLeavesTheBonusesRunning() {
        World world(drawn(">..... ...... ...... .....*", "bonuses: slow-down"), 1, 1);
        const PlacedItem lasting{Item::Golden, {2, 2}};
        QVERIFY(world.addItem(lasting));
        QVERIFY(!world.addItem(lasting));
        int bonuses = 0;
        for (int step = 0; step < 1000; ++step) {
            world.tick();
            bonuses += std::ranges::any_of(world.events(), [](const Event& event) {
                return event.type == Event::Type::ItemAppeared && event.item == Item::SlowDown;
            });
        }
        QCOMPARE(std::ranges::count(world.items(), lasting), 1);
        QVERIFY(bonuses >= 5);
    }

    void theAutopilotSeesNewWalls() {
        World world(openArena({10, 10}, Edges::Solid), 1, 1);
        Autopilot autopilot(world.terrain(), 1);
        for (int step = 0; step < 1000 && world.snakes().front().fruit < 12; ++step) {
            if (step == 5)
                for (const Cell cell : {Cell{2, 2}, {2, 7}, {7, 2}, {7, 7}, {5, 5}})
                    change(world, cell, Tile::Wall);
            world.turn(0, autopilot.choose(world));
            world.tick();
        }
        QCOMPARE(world.snakes().front().fruit, 12);
    }

    void anyChangeKeepsItemsWithinReach() {
        Random random(11);
        int changes = 0;
        for (int count = 0; count < 300; ++count) {
            const Arena arena = randomArena(random);
            if (!isPlayable(arena))
                continue;
            World world(arena, 1, 1);
            Bot bot(Strength::Medium, 1);
            for (const Size size = arena.tiles.size();
                 world.survivors() > 0 && world.ticks() < 40;) {
                change(world, size.cellAt(random.below(size.area())), random.pick(tileKinds).tile);
                ++changes;
                for (const PlacedItem& item : world.items())
                    QVERIFY(world.terrain().isReachable(world.terrain().spotOf(item.cell)));
                world.turn(0, bot.choose(world, 0));
                world.tick();
            }
        }
        QVERIFY(changes > 300);
    }
};

SERPENTINE_TEST(SnakeChangesTest)
#include "snake_changes_test.moc"

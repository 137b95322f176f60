#include "core/session/snake/bot_games.h"
#include "core/snake/rules/first_fruit.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

Arena heartOfFruit(Variants variants) {
    Arena arena = drawn("................ .>.............. ................ .....**...**.... "
                        "....*..*.*..*... ....*...*...*... .....*.....*.... ......*...*..... "
                        ".......*.*...... ........*....... ................ ................",
                        "goal: 18");
    arena.variants = variants;
    return arena;
}

} // namespace

class FirstFruitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noMoreGrowsUntilTooFewAreLeft() {
        World world = worldOn(drawn(">***.... ........ ........ ........", "fruit: 2"), 1, 1);
        QCOMPARE(world.items().size(), 3U);
        world.tick();
        QVERIFY(cellsWith(world, Item::Fruit) == std::vector<Cell>({{2, 0}, {3, 0}}));
        world.tick();
        QCOMPARE(world.items().size(), 2U);
    }

    void noVariantTakesTheCellOfAFruit() {
        for (const Variant variant : Variants::all().list()) {
            const Arena arena = heartOfFruit({variant});
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                Arena position = arena;
                setFirstFruit(position, worldOn(arena, 1, seed).items());
                QVERIFY2(position == arena, arenaText(position).c_str());
            }
        }
    }

    void aBotEatsADrawingUnderEveryVariant() {
        for (const Variant variant : Variants::all().list()) {
            const Arena arena = heartOfFruit({variant});
            int wins = 0;
            for (std::uint64_t seed = 0; seed < 4; ++seed)
                wins +=
                    botGame(rulebook.back(), arena, seed, {.strength = Strength::Hard}).won ? 1 : 0;
            QVERIFY2(wins >= 3, arena.variants.text().c_str());
        }
        QVERIFY(botGame(rulebook.back(), heartOfFruit({}), 1).won);
    }
};

SERPENTINE_TEST(FirstFruitTest)
#include "first_fruit_test.moc"

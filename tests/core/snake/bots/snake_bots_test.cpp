#include "core/session/snake/bot_games.h"
#include "core/snake/bots/autopilot.h"
#include "core/snake/checks/problems.h"
#include "core/snake/checks/starts.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

/// The bots were tuned on seeds below this one. Whoever tunes them on later ones must raise it.
constexpr std::uint64_t firstFreshSeed = 1'000'000;

/// The rounds out of `rounds` that the stronger bot wins. Starts and edges alternate.
int tournament(Strength stronger, Strength weaker, int rounds) {
    int wins = 0;
    for (int round = 0; round < rounds; ++round) {
        Arena arena = *withStarts(openArena({24, 16}, static_cast<Edges>(round / 2 % 2)), 2);
        arena.fruitCount = 2;
        const std::uint64_t seed = firstFreshSeed + static_cast<std::uint64_t>(round);
        wins += botRound(arena, std::array{stronger, weaker}, seed, round).winner == 0 ? 1 : 0;
    }
    return wins;
}

} // namespace

class SnakeBotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStrengthBeatsTheOneBelow() {
        if (suite::isSanitized)
            QSKIP("It measures play, which is the same in every build");
        const int medium = tournament(Strength::Medium, Strength::Easy, 100);
        const int hard = tournament(Strength::Hard, Strength::Medium, 100);
        qInfo("Of 100 rounds, Medium wins %d against Easy and Hard %d against Medium", medium,
              hard);
        QVERIFY(medium >= 70);
        QVERIFY(hard >= 70);
    }

    void expertBeatsHard() {
        // Few rounds, for time's sake: the benchmarks play a hundred.
        const Arena arena = *withStarts(openArena({12, 10}, Edges::Wrap), 2);
        int wins = 0;
        for (int game = 0; game < 6; ++game)
            wins += botRound(arena, std::array{Strength::Expert, Strength::Hard},
                             firstFreshSeed + game, game)
                                .winner == 0
                        ? 1
                        : 0;
        QVERIFY2(wins >= 4, std::to_string(wins).c_str());
    }

    void expertKeepsToItsBudget() {
        Duellist duellist;
        for (const int side : {16, 48, 200}) {
            const World world = worldOn(*withStarts(openArena({side, side}, Edges::Wrap), 2), 2, 1);
            duellist.choose(world, 0, std::array{Direction::Right, Direction::Up});
            QCOMPARE(duellist.nodes(), side < 200 ? Duellist::budgetInCells / (side * side) : 0);
        }
    }

    void aBotsCopyOfTheWorldGrowsNoFruit() {
        World world = worldOn(drawn(">*.. .... .... ...."), 1, 1);
        world.hideFutureSpawns();
        world.tick();
        QVERIFY(world.items().empty());
    }

    void botsUsePortalsAndWrapping() {
        const Arena portal =
            drawn(">...#.... .1..#..1. ....#.... ....#..*.", "edges: solid\ngoal: 1");
        const Arena wrapping = drawn(".v..#.... ....#.... ....#.... ....#...*", "goal: 1");
        for (const Strength strength : {Strength::Medium, Strength::Hard}) {
            QCOMPARE(botGameOn(portal, 1, {.strength = strength}).steps, 3);
            QCOMPARE(botGameOn(wrapping, 1, {.strength = strength}).steps, 3);
        }
    }

    void hardGoesThroughANarrowGate() {
        QVERIFY(botGameOn(drawn(">....#..... .....#..... ........... .....#....* .....#.....",
                                "edges: solid\ngoal: 1"),
                          1)
                    .won);
    }

    void theAutopilotFillsEveryEvenBoard() {
        Random random(5);
        for (int games = 0; games < 400;) {
            const Size size{random.between(4, 9), random.between(4, 9)};
            if (size.area() % 2 != 0)
                continue;
            ++games;
            Arena arena = openArena(size, static_cast<Edges>(random.below(2)));
            arena.starts = {{size.cellAt(random.below(size.area())), random.pick(allDirections)}};
            arena.startLength = random.between(1, games % 4 == 0 ? 30 : 3);
            arena.fruitCount = random.between(1, 3);
            arena.bonuses.golden = games % 3 == 0;
            if (games % 5 == 0)
                std::fill_n(arena.tiles.begin(), size.area() - 2, Tile::Barren);
            const BotGame game = botGameOn(arena, random.next());
            QVERIFY2(game.won && !game.death, arenaText(arena).c_str());
        }
    }

    void theAutopilotIsQuickOnTheUsualBoard() {
        if (suite::isSanitized)
            QSKIP("It measures play, which is the same in every build");
        // Games differ by thousands of steps, so a mean of fewer would pass or fail by luck.
        constexpr int games = 10;
        std::int64_t steps = 0;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            const BotGame game =
                botGameOn(openArena({30, 30}, Edges::Solid), seed, {.mostSteps = 100'000});
            QVERIFY(game.won);
            steps += game.steps;
        }
        QVERIFY2(steps / games < 44'500, std::to_string(steps / games).c_str());
    }

    void aNewAutopilotCanTakeOverAtAnyStep() {
        World world = worldOn(openArena({8, 7}, Edges::Solid), 1, 1);
        while (world.survivors() == 1 && !world.isWon() && world.ticks() < 5000) {
            Autopilot autopilot(world.terrain(), 1);
            for (int step = 0; step < 7 && !world.isWon(); ++step) {
                world.turn(0, autopilot.choose(world));
                world.tick();
            }
        }
        QVERIFY(world.isWon());
    }

    void botGamesAreRepeatableAndBounded() {
        const Arena arena = dailyArena(firstRules, 1);
        const BotGame game = botGameOn(arena, 7, {.strength = Strength::Easy});
        QVERIFY(game.death);
        QVERIFY(game == botGameOn(arena, 7, {.strength = Strength::Easy}));
        QCOMPARE(botGameOn(arena, 7, {.mostSteps = 25}).steps, 25);
        int asked = 0;
        QCOMPARE(botGameOn(arena, 7, {.cancelled = [&asked] { return ++asked > 10; }}).steps, 10);
        QVERIFY(botGameOn(Arena{}, 7) == BotGame{});
    }

    void fruitInADeadEndDoesNotHangAGame() {
        const BotGame game = botGameOn(drawn(">...#* ....#. ...... ....##", "edges: solid"), 1);
        QVERIFY(!game.won && !game.death && game.steps < 1000);
    }

    void aBonusThatUndoesAllGrowthDoesNotHangAGame() {
        Rules harsh = firstRules;
        harsh.meals[static_cast<std::size_t>(Item::Shrink)].shrinkage = 100;
        Arena arena = openArena({12, 12}, Edges::Solid);
        arena.bonuses.shrink = true;
        const BotGame game = botGame(harsh, arena, 1, {.mostSteps = 1'000'000});
        QVERIFY(!game.won && !game.death);
        QVERIFY(game.steps < 1'000'000);
    }

    void botsCopeWithAnyArena() {
        Random random(6);
        int fruit = 0;
        for (int count = 0; count < 500; ++count) {
            const Arena arena = randomArena(random);
            const BotGame game = botGameOn(
                arena, 1,
                {.strength = count % 2 == 0 ? std::nullopt : std::optional(Strength::Hard),
                 .mostSteps = 200});
            QCOMPARE(game.steps > 0, isPlayable(arena));
            fruit += game.score;
        }
        QVERIFY(fruit > 500);
    }
};

SERPENTINE_TEST(SnakeBotsTest)
#include "snake_bots_test.moc"

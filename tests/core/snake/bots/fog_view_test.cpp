#include "core/snake/bots/bot.h"
#include "core/snake/checks/problems.h"
#include "core/snake/checks/starts.h"
#include "core/snake/rules/fog.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

/// Large enough for most of it to be dark, with anything that an arena can have.
Arena randomFoggyArena(Random& random) {
    Arena arena = openArena({22, 14}, static_cast<Edges>(random.below(2)));
    const Size size = arena.tiles.size();
    const auto anyCell = [&] { return size.cellAt(random.below(size.area())); };
    for (int count = 0; count < 30; ++count) {
        const Cell cell = anyCell();
        arena.tiles[cell] = count < 20 ? Tile::Wall : random.pick(tileKinds).tile;
    }
    for (const auto type : {Portal::Type::OneWay, Portal::Type::TwoWay})
        arena.portals.push_back({type, anyCell(), anyCell()});
    arena.patrols.push_back({anyCell(), random.pick(allDirections)});
    for (const Variant variant : Variants::all().list())
        arena.variants.set(variant, variant == Variant::Fog || random.below(4) == 0);
    arena.startLength = random.between(3, 14);
    arena.doorSteps = random.below(2) * 9;
    arena.aim = random.below(4) == 0 ? Aim::Exit : Aim::Fruit;
    arena.rivals = 2;
    return withStarts(arena, 3).value_or(arena);
}

/// Changes whatever the player of one snake can neither see nor remember.
class Forger {
public:
    Forger(const World& world, int snake)
        : world_(world), snake_(snake), seen_(world.terrain().size().area()) {}

    /// Call it once a tick.
    World forge() {
        lit_ = litFor(world_.field(), snake_);
        std::transform(lit_.begin(), lit_.end(), seen_.begin(), seen_.begin(), std::logical_or{});
        const Playfield& truth = world_.field();
        Playfield field(truth.rules(), forgeArena(), 1, random_.next());
        field.skipTo(truth.ticks());
        field.machinery() = truth.machinery();
        std::erase_if(field.machinery().walkers,
                      [this](const Walker& walker) { return !isLit(walker.patrol.cell); });
        for (Spot spot = 0; spot < std::ssize(lit_); ++spot) {
            field.setBar(spot, Bar::Door, seen_[spot] && truth.has(spot, Bar::Door));
            field.setBar(spot, Bar::Patrol, lit_[spot] && truth.has(spot, Bar::Patrol));
            if (lit_[spot] ? truth.has(spot, Bar::Stone) : random_.below(8) == 0)
                field.layStone(spot, lit_[spot] ? truth.vacantIn(spot) : Playfield::forever);
        }
        for (const PlacedItem& item : truth.items())
            field.place(item);
        for (int index = 0; const Snake& snake : truth.snakes())
            field.laySnake(truth.ownerOf(index++) == snake_ ? snake : forgeSnake(snake));
        return world_.imaginedOn(field);
    }

private:
    bool isLit(Cell cell) const { return lit_[world_.terrain().spotOf(cell)]; }
    bool isSeen(Cell cell) const { return seen_[world_.terrain().spotOf(cell)]; }

    Arena forgeArena() {
        Arena arena = world_.field().arena();
        std::vector<Cell> unseen;
        for (const Cell cell : arena.tiles.cells())
            if (!isSeen(cell))
                unseen.push_back(cell);
        for (const Cell cell : unseen)
            arena.tiles[cell] = random_.pick(tileKinds).tile;
        for (Portal& portal : arena.portals)
            for (Cell* end : {&portal.entry, &*portal.exit})
                if (!isSeen(*end))
                    *end = random_.pick(unseen);
        return arena;
    }

    Snake forgeSnake(Snake snake) {
        const auto isShown = [this](Segment part) { return isLit(part.cell); };
        snake.alive = snake.alive && std::ranges::any_of(snake.body, isShown);
        if (!isShown(snake.body.back()))
            snake.growth += random_.below(20);
        while (snake.length() > 1 && !isShown(snake.body.back()) &&
               !isShown(snake.body[snake.body.size() - 2]))
            snake.body.pop_back();
        return snake;
    }

    const World& world_;
    int snake_;
    Random random_{1};
    std::vector<bool> lit_;
    std::vector<bool> seen_;
};

Arena withFog(Arena arena) {
    arena.variants.set(Variant::Fog);
    return arena;
}

Arena hiddenExit() {
    return drawn(">...................... "
                 "....................... "
                 "##################..... "
                 "....................... "
                 "....................... "
                 "....................... "
                 "....................... "
                 "....................... "
                 "e......................",
                 "edges: solid\nvariants: fog\naim: exit");
}

} // namespace

class FogViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noChoiceDependsOnWhatIsHidden() {
        Random random(3);
        int choices = 0;
        int wouldDiffer = 0;
        for (int game = 0; game < (suite::isSanitized ? 12 : 32); ++game) {
            const Arena arena = randomFoggyArena(random);
            if (!isPlayable(arena))
                continue;
            World world = worldOn(arena, 1, 1);
            const int snake = random.below(2);
            Bot bot(static_cast<Strength>(game % 4), 1, rivalAfter(Rival::Munch, game));
            Bot others(Strength::Medium, 1);
            Forger forger(world, snake);
            for (; world.snakes()[snake].alive && world.ticks() < 60; world.tick(), ++choices) {
                const World forged = forger.forge();
                wouldDiffer +=
                    others.chooseSeeingAll(forged, snake) != others.chooseSeeingAll(world, snake)
                        ? 1
                        : 0;
                const Direction fooled = Bot(bot).choose(forged, snake);
                const Direction choice = bot.choose(world, snake);
                QVERIFY2(choice == fooled, arenaText(arena).c_str());
                for (int each = 0; each <= arena.rivals; ++each)
                    if (world.snakes()[each].alive)
                        world.turn(each,
                                   each == snake ? choice : others.chooseSeeingAll(world, each));
            }
        }
        QVERIFY(choices > 200);
        QVERIFY(wouldDiffer > choices / 20);
    }

    void aBotSeesWhatIsLitAndRemembersWalls() {
        World world = worldOn(drawn("#>.......#......#.. "
                                    "................... "
                                    "..................* "
                                    ".............<.....",
                                    "edges: solid\nvariants: fog\nlength: 2"),
                              2, 1);
        FogView view;
        QCOMPARE(pictureOf(view.of(world, 0)), "#A................. "
                                               "................... "
                                               "................... "
                                               "...................");
        drive(world, "DRRRRRR");
        QCOMPARE(pictureOf(view.of(world, 0)), "#........#......... "
                                               "......aA........... "
                                               "................... "
                                               "......Bb...........");
    }

    void aBotLooksForAnExitAndForASwitch() {
        const Arena door = drawn("...#>.................. "
                                 ".*.d................... "
                                 "...#................... "
                                 "...#.................s. "
                                 "...#...................",
                                 "edges: solid\nvariants: fog\ngoal: 1");
        for (const Arena& arena : {hiddenExit(), door})
            for (const Strength strength : {Strength::Medium, Strength::Hard})
                QVERIFY(botGameOn(arena, 1, {.strength = strength, .mostSteps = 150}).won);
    }

    void aBotTriesAPortalWhoseOtherEndItHasNotSeen() {
        const Arena arena = drawn(">...#................ "
                                  "....#................ "
                                  ".1..#......1......... "
                                  "....#...............* "
                                  "....#................",
                                  "edges: solid\nvariants: fog\ngoal: 1");
        QVERIFY(botGameOn(arena, 1, {.strength = Strength::Medium, .mostSteps = 40}).won);
    }

    void fogCostsABotLittle() {
        int blind = 0;
        int seeing = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Arena arena = withFog(dailyArena(firstRules, seed));
            BotGameOptions options{.strength = Strength::Medium, .mostSteps = 300};
            blind += botGameOn(arena, seed, options).score;
            options.seesThroughFog = true;
            seeing += botGameOn(arena, seed, options).score;
        }
        QVERIFY(blind > seeing * 3 / 4);
    }

    void theAutopilotIsInTheFogToo() {
        const Arena arena = hiddenExit();
        const BotGame game = botGameOn(arena, 1, {.mostSteps = 300});
        BotGameOptions hard{.strength = Strength::Hard, .mostSteps = 300};
        QVERIFY(game == botGameOn(arena, 1, hard));
        hard.seesThroughFog = true;
        QVERIFY(game != botGameOn(arena, 1, hard));
        QVERIFY(botGameOn(withFog(openArena({8, 8}, Edges::Solid)), 1).won);
    }

    void everyBotCopesWithAnyMixOnAnyArena() {
        Random random(4);
        int steps = 0;
        for (int count = 0; count < (suite::isSanitized ? 200 : 400); ++count) {
            Arena arena = withFog(randomSecondArena(random));
            arena.firstRival = rivalAfter(Rival::Munch, count);
            const BotGame game = botGameOn(
                arena, 1, {.strength = static_cast<Strength>(count % 4), .mostSteps = 30});
            QCOMPARE(game.steps > 0, isPlayable(arena));
            steps += static_cast<int>(game.steps);
        }
        QVERIFY(steps > 100);
    }
};

SERPENTINE_TEST(FogViewTest)
#include "fog_view_test.moc"

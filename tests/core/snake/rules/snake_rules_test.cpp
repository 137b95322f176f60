#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/snake/checks/problems.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/earlier_text.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

using namespace serpentine;
using namespace serpentine::snake;

namespace {

World worldOf(const Arena& arena, std::uint64_t seed = 1) {
    return worldOn(arena, static_cast<int>(arena.starts.size()), seed);
}

/// A word a tick, and in it an arrow for each snake.
void play(World& world, std::string_view moves) {
    for (const std::string_view word : words(moves)) {
        for (int snake = 0; const char arrow : word)
            world.turn(snake++, static_cast<Direction>(std::string_view("^>v<").find(arrow)));
        world.tick();
    }
}

QString crashesOf(const World& world) {
    const QStringList names{"wall", "itself", "rival", "head-on"};
    QStringList crashes;
    for (const Event& event : world.events())
        if (event.type == Event::Type::Died)
            crashes << names[static_cast<int>(event.crash)];
    return crashes.join(' ');
}

/// A way that is safe for one step, if there is one. Unlike a bot's choice, it will never change.
Direction wander(const World& world, int snake, Random& random) {
    auto headings = allDirections;
    random.shuffle(headings);
    const Spot head = world.terrain().spotOf(world.snakes()[snake].head());
    for (const Direction heading : headings)
        if (const Spot spot = world.terrain().step(head, heading);
            spot == Terrain::anywhere || (spot >= 0 && world.vacantIn(spot) == 0))
            return heading;
    return headings.front();
}

bool nothingOverlaps(const World& world) {
    std::set<Cell> taken;
    bool sound = true;
    const auto take = [&](Cell cell, int owner) {
        const Spot spot = world.terrain().spotOf(cell);
        sound = sound && taken.insert(cell).second && world.terrain().isReachable(spot) &&
                world.occupant(spot) == owner;
    };
    for (const PlacedItem& item : world.items())
        take(item.cell, World::nobody);
    for (int index = 0; index < std::ssize(world.snakes()); ++index)
        if (world.snakes()[index].alive)
            for (const Segment& segment : world.snakes()[index].body)
                take(segment.cell, index);
    return sound;
}

} // namespace

class SnakeRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pictures_data() {
        for (const char* column : {"before", "header", "moves", "after", "crashes"})
            QTest::addColumn<QString>(column);
        // The fruit is put where no snake goes, unless it matters.
        const auto row = [](const char* name, const char* before, const char* header,
                            const char* moves, const char* after, const char* crashes = "") {
            QTest::newRow(name) << before << header << moves << after << crashes;
        };
        row("uncoils to its length", ">.... ..... ..... ....*", "", "> > >",
            ".aaA. ..... ..... .....");
        row("wraps", "..>. .... .... ..*.", "", "> > ^", "a..a .... .... A...");
        row("solid edge", "...> .... .... ..*.", "edges: solid", ">", ".... .... .... ....",
            "wall");
        row("wraps into a wall", "#..> .... .... ..*.", "", ">", "#... .... .... ....", "wall");
        row("no reversal", ">... .... .... ...*", "", "> <", "aaA. .... .... ....");
        row("no reversal at length two", ">... .... .... ...*", "length: 2", "> <",
            ".aA. .... .... ....");
        row("one cell turns any way", ".>.. .... .... ...*", "", "<", "Aa.. .... .... ....");
        row("fruit grows it at once", ">..*. ----- ----- -----", "", "> > >",
            "aaaA. ..... ..... .....");
        row("fruit while uncoiling", ">*--- ----- ----- ----.", "", "> > > >",
            ".aaaA ..... ..... .....");
        row("bites itself", ">... .... .... ...*", "length: 5", "> v < ^", ".... .... .... ....",
            "itself");
        row("own tail just left", ">... .... .... ...*", "length: 4", "> v < ^",
            "Aa.. aa.. .... ....");
        row("rival's tail just left", ">>.. .... .... ...*", "length: 1", ">>",
            ".AB. .... .... ....");
        row("tail of a rival that eats", ">>*. .... .... ....", "length: 1", ">>",
            ".bB. .... .... ....", "rival");
        row("tail of a rival that uncoils", ">>.. .... .... ...*", "", ">>", ".bB. .... .... ....",
            "rival");
        row("heads meet", ">*<. .... .... ....", "", "><", ".... .... .... ....",
            "head-on head-on");
        row("heads swap", "><.. .... .... ...*", "length: 1", "><", ".... .... .... ....",
            "head-on head-on");
        row("heads swap across the edge", "<..> .... .... ...*", "length: 1", "<>",
            ".... .... .... ....", "head-on head-on");
        row("one-way portal", ">... .... .... ...*", "portal: one-way b1 b3", "> >",
            "a#.. .... .aA. ....");
        row("a landing is plain floor", "..>.. ..... ..... ....*", "portal: one-way a3 d1", "> >",
            "..aaA ..... #.... .....");
        row("two-way portal", ">1... ..... ..1.. ....*", "", ">", "a#... ..... ..#A. .....");
        row("two-way portal, back", ".1... ..... ..1<. ....*", "", "<", "A#... ..... ..#a. .....");
        row("exit across the edge", ">1.. .... ...1 ..*.", "", ">", "a#.. .... A..# ....");
        row("exit blocked by a wall", ">1.. .... .1#. ...*", "", ">", ".#.. .... .##. ....",
            "wall");
        row("exit blocked by a body", ">1.. .... .1v. ...*", "", ">v", ".#.. .... .#b. ..B.",
            "rival");
        row("exit in a row of portals", ">1*. 2... 3143 2.4.", "", ">", ".#.. #... #### #.#.",
            "wall");
        row("two cross in one portal", ".v... >1... ...1. *....", "", "v>",
            ".a... b#... ...#B ...A.");
        row("two meet at one exit", ".v.. >... .... *...", "portal: one-way b2 d3", "v>",
            ".... .#.. .... ....", "head-on head-on");
        row("two swap through a portal", ">1... ..... ..1<. ....*", "length: 1", "><",
            ".#... ..... ..#.. .....", "head-on head-on");
    }

    void pictures() {
        QFETCH(QString, before);
        QFETCH(QString, header);
        QFETCH(QString, moves);
        World world = worldOf(drawn(before.toStdString(), header.toStdString()));
        play(world, moves.toStdString());
        QTEST(pictureOf(world), "after");
        QTEST(crashesOf(world), "crashes");
    }

    void aTickReportsWhatHappened() {
        World world = worldOf(drawn(">1-- ---- -1*- ---.", "length: 1\ngoal: 1"));
        const auto slowest = world.tickLength();
        world.tick();
        using Type = Event::Type;
        QCOMPARE(world.events().size(), 4U);
        QVERIFY(world.events()[0] ==
                (Event{.type = Type::Teleported, .cell = {2, 2}, .portal = {1, 0}}));
        QVERIFY(world.events()[1] == (Event{.type = Type::Ate, .cell = {2, 2}}));
        QVERIFY(world.events()[2] == (Event{.type = Type::ItemAppeared, .cell = {3, 3}}));
        QCOMPARE(world.events()[3].type, Type::Won);
        QCOMPARE(world.snakes()[0].score, 1);
        QVERIFY(world.tickLength() < slowest);
        QVERIFY(!world.snakes()[0].vacated);
        world.tick();
        QVERIFY(world.snakes()[0].vacated->cell == (Cell{0, 0}));
    }

    void theLastFruitWinsAFullBoard() {
        World world = worldOf(drawn(">... #### #### ####", "length: 1"));
        while (!world.isWon() && world.ticks() < 20)
            world.tick();
        QCOMPARE(pictureOf(world).count('.'), 0);
        QVERIFY(world.isWon() && world.items().empty());
    }

    void noFruitInASealedRoomOrOnBarrenGround() {
        // The second start is not in use, so its room is sealed too.
        const Arena arena = drawn(">-.#.. -.-#.> ---### ---#..", "edges: solid\nfruit: 9");
        const World world = worldOn(arena, 1, 1);
        QCOMPARE(world.items().size(), 2U);
        for (const PlacedItem& item : world.items())
            QVERIFY(item.cell == (Cell{2, 0}) || item.cell == (Cell{1, 1}));
    }

    void randomPortalsJoinOnlyTheRoomsThatHaveOne() {
        const Arena arena = drawn(">..#...#... ...#...#... ...#...#... *..#...#...",
                                  "edges: solid\nportal: random b1\nportal: random f1");
        std::set<int> rooms;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            World world = worldOf(arena, seed);
            world.tick();
            rooms.insert(world.snakes()[0].head().x / 4);
        }
        QVERIFY(rooms == (std::set{0, 1}));
    }

    void bonusesTakeEffect() {
        for (const std::string bonus : {"golden", "shrink", "slow-down"}) {
            // A ring, in which the snake runs into whatever appears.
            const std::string wall = ' ' + std::string(80, '#');
            World world = worldOf(drawn('>' + std::string(79, '.') + wall + wall + wall,
                                        "length: 9\nbonuses: " + bonus));
            World before = world;
            const auto isBonusEaten = [](const Event& event) {
                return event.type == Event::Type::Ate && event.item != Item::Fruit;
            };
            while (std::ranges::none_of(world.events(), isBonusEaten)) {
                QVERIFY(world.ticks() < 200);
                before = world;
                world.tick();
            }
            const int longer = world.snakes()[0].length() - before.snakes()[0].length();
            QCOMPARE(longer, bonus == "golden" ? 1 : bonus == "shrink" ? -5 : 0);
            QCOMPARE(world.snakes()[0].score - before.snakes()[0].score, bonus == "golden" ? 5 : 0);
            QCOMPARE(world.tickLength() > before.tickLength(), bonus == "slow-down");
        }
    }

    void aBonusCountsDownAndGoes() {
        World world = worldOf(drawn(">--- .... .... ....", "first-fruit: a2\nbonuses: golden"));
        while (world.items().size() == 1 && world.ticks() < 200)
            world.tick();
        for (int left = world.items().back().lifetime; left > 0; --left) {
            QCOMPARE(world.items().back().ticksLeft, left);
            world.tick();
        }
        QCOMPARE(world.items().size(), 1U);
        QCOMPARE(world.events().at(0).type, Event::Type::ItemExpired);
    }

    void everyOrderOfThePlayersGivesOneResult() {
        Random random(3);
        for (int games = 0; games < 150;) {
            const Arena arena = randomArena(random);
            if (!isPlayable(arena) || arena.starts.size() > 4)
                continue;
            ++games;
            std::vector<int> order(arena.starts.size());
            std::iota(order.begin(), order.end(), 0);
            while (std::ranges::next_permutation(order).found && !QTest::currentTestFailed())
                playInBothOrders(arena, order, random);
        }
    }

    /// Recordings depend on this number. If it has to change, so does `newestRules`.
    void theRulesHaveNotChanged() {
        Random random(4);
        std::uint64_t hash =
            stableHash(asEarlierText(arenaText(dailyArena(firstRules, 20261225)), 1));
        for (int count = 0; count < 600; ++count) {
            const Arena arena = randomArena(random);
            if (!isPlayable(arena))
                continue;
            World world = worldOf(arena, random.next());
            while (world.survivors() > 0 && !world.isWon() && world.ticks() < 300) {
                for (int snake = 0; snake < std::ssize(world.snakes()); ++snake)
                    world.turn(snake, wander(world, snake, random));
                world.tick();
                QVERIFY2(nothingOverlaps(world), arenaText(arena).c_str());
                hash = stableHash(pictureOf(world).toStdString() +
                                      std::to_string(world.tickLength().count()),
                                  hash);
            }
        }
        QCOMPARE(hash, 11146302117868230239ULL);
    }

private:
    static void playInBothOrders(const Arena& arena, const std::vector<int>& order,
                                 Random& random) {
        Arena reordered = arena;
        for (std::size_t index = 0; index < order.size(); ++index)
            reordered.starts[order[index]] = arena.starts[index];
        World first = worldOf(arena);
        World second = worldOf(reordered);
        while (first.survivors() > 0 && first.ticks() < 120) {
            for (int snake = 0; snake < std::ssize(order); ++snake) {
                const Direction heading = wander(first, snake, random);
                first.turn(snake, heading);
                second.turn(order[snake], heading);
            }
            first.tick();
            second.tick();
            QVERIFY(first.items() == second.items());
            for (std::size_t index = 0; index < order.size(); ++index)
                QVERIFY(first.snakes()[index] == second.snakes()[order[index]]);
        }
    }

    void aSnakeOfOneCellGoesThroughAPortal() {
        World world = worldOn(drawn(".>1... ...... ..1... .....*", "length: 1"), 1, 1);
        drive(world, "R");
        QVERIFY(world.events().at(0).portal == Cell(2, 0));
        QCOMPARE(pictureOf(world), "..#... ...... ..#A.. ......");
    }
};

SERPENTINE_TEST(SnakeRulesTest)
#include "snake_rules_test.moc"

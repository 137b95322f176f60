#include "core/session/driver.h"
#include "core/session/games.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/bot_games.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/bots/bot.h"
#include "core/snake/checks/problems.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

namespace {

/// The fewest steps from the first snake's head to each spot, were no body or statue in the way.
/// With a reflection, that must be able to go along.
std::vector<int> distancesIn(const World& world) {
    const Terrain& terrain = world.terrain();
    const auto isShut = [&](Spot spot) {
        return world.field().isBarred(spot) && world.vacantIn(spot) == Playfield::forever;
    };
    std::vector<int> distances(terrain.size().area(), -1);
    std::vector<Spot> spots{world.field().headOf(0)};
    distances[spots.front()] = 0;
    for (std::size_t done = 0; done < spots.size(); ++done)
        for (const Direction way : allDirections)
            if (const Spot next = terrain.step(spots[done], way);
                next >= 0 && distances[next] < 0 && !isShut(next) &&
                !(terrain.isMirrored() && isShut(terrain.across(next)))) {
                distances[next] = distances[spots[done]] + 1;
                spots.push_back(next);
            }
    return distances;
}

int stepsBetween(Cell a, Cell b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// What the field says about each cell agrees with the snakes and the items.
bool isConsistent(const World& world) {
    int lying = 0;
    for (int index = 0; const Snake& snake : world.snakes()) {
        for (int fromTail = snake.length(); const Segment& part : snake.body) {
            const Spot spot = world.terrain().spotOf(part.cell);
            if (snake.alive && (world.occupant(spot) != index || world.vacantIn(spot) < fromTail))
                return false;
            --fromTail;
        }
        lying += snake.alive ? snake.length() : 0;
        ++index;
    }
    auto items = std::ssize(world.items());
    for (Spot spot = 0; spot < world.terrain().size().area(); ++spot) {
        lying -= world.occupant(spot) == World::nobody ? 0 : 1;
        items -= world.itemAt(spot) ? 1 : 0;
    }
    return lying == 0 && items == 0;
}

} // namespace

class SnakeMixesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPairIsFairIsPlayedAndReplays_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        for (int first = 0; first < std::ssize(variantNames); ++first)
            for (int second = first; second < std::ssize(variantNames); ++second)
                QTest::newRow(Variants{Variant(first), Variant(second)}.text("+").c_str())
                    << first << second;
    }

    void everyPairIsFairIsPlayedAndReplays() {
        QFETCH(int, first);
        QFETCH(int, second);
        Arena arena = openArena({16, 12}, Edges::Solid);
        arena.variants = {Variant(first), Variant(second)};
        const auto session =
            *SnakeSession::start(setupOn(arena, Mode::Watch, 1'000'000 + 10 * first + second));
        const World& world = session->world();
        Driver driver(*session);
        while (session->score() < 10 && !session->isOver() && session->ticks() < 1000) {
            const World before = world;
            QVERIFY(driver.runTick());
            QVERIFY(isConsistent(world));
            const std::vector<int> distances = distancesIn(world);
            for (const PlacedItem& item : world.items())
                QVERIFY(item.item == Item::Toadstool ||
                        distances[world.terrain().spotOf(item.cell)] >= 0);
            for (Spot spot = 0; spot < world.terrain().size().area(); ++spot)
                if (world.field().isBarred(spot) && !before.field().isBarred(spot))
                    for (const Snake& snake : world.snakes())
                        QVERIFY(stepsBetween(snake.head(), world.terrain().cellOf(spot)) > 3);
        }
        QVERIFY2(session->score() >= 5, qPrintable(pictureOf(world)));
        const Verdict verdict = verify(*parseReplay(replayText(session->recording())));
        QVERIFY(verdict.valid() && verdict.score == session->score());
    }

    void anyMixOnAnyArenaKeepsTheFieldWhole() {
        Random random(12);
        int played = 0;
        for (int count = 0; count < 3000; ++count) {
            const Arena arena = randomSecondArena(random);
            QVERIFY2(*parseArena(arenaText(arena)) == arena, arenaText(arena).c_str());
            if (!isPlayable(arena))
                continue;
            ++played;
            World world = worldOn(arena, 1, 1);
            Bot bot(Strength::Medium, 1);
            while (world.ticks() < 80) {
                for (int snake = 0; snake <= arena.rivals; ++snake)
                    if (world.snakes()[snake].alive)
                        world.turn(snake, bot.choose(world, snake));
                world.tick();
                QVERIFY2(isConsistent(world), arenaText(arena).c_str());
            }
        }
        QVERIFY(played > 200);
    }

    void aMixHasItsOwnTableAndNoMixKeepsTheOldOne() {
        const auto keyOf = [](const char* mode, const char* variants) {
            const Setup wish{.game = "snake", .mode = mode, .options = {{"variants", variants}}};
            return (*startSession(currentSetup(wish)))->ranking()->key();
        };
        QCOMPARE(keyOf("classic", "none"), "24x16 normal");
        QCOMPARE(keyOf("walled", "fog, Twin"), "rules=2 size=24x16 speed=normal variants=twin+fog");
    }

    void variantsAreRefusedUnderTheFirstRules() {
        const Setup wish{.game = "snake", .mode = "classic", .options = {{"variants", "fog"}}};
        QCOMPARE(startSession(withRules(firstRules, wish)).error().code, FaultCode::OutOfRange);
    }

    void aYearOfDailiesDrawsOnEveryVariantWithAStake() {
        Variants unseen = Variants::all();
        for (std::uint64_t day = 20270101; day < 20270101 + 365; ++day) {
            const Arena arena = dailyArena(secondRules, day);
            QVERIFY2(findProblems(arena).empty(), arenaText(arena).c_str());
            QVERIFY(!arena.variants.empty() && arena.variants.list().size() <= 2);
            unseen = unseen.without(arena.variants);
        }
        QCOMPARE(unseen.text(), "peaceful");
    }

    void onlyAPeacefulGameCanBeEnded() {
        Arena arena = openArena({8, 8}, Edges::Wrap);
        for (const bool peaceful : {false, true}) {
            arena.variants.set(Variant::Peaceful, peaceful);
            const auto session = *SnakeSession::start(setupOn(arena, Mode::Board, 1));
            session->input(goAction);
            QCOMPARE(session->input(endAction), peaceful);
            QCOMPARE(session->outcome(), peaceful ? Outcome::Ended : Outcome::Playing);
        }
    }
};

SERPENTINE_TEST(SnakeMixesTest)
#include "snake_mixes_test.moc"

#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/snake/bot_game.h"
#include "core/snake/dead_ends.h"
#include "core/snake/fingerprint.h"
#include "core/snake/import.h"
#include "core/snake/match_arena.h"
#include "core/snake/problems.h"
#include "core/snake/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace serpentine;
using namespace serpentine::snake;

namespace {

void addShippedArenas(const QString& folder) {
    QTest::addColumn<QString>("path");
    const QString path = "resources/boards/" + folder + '/';
    for (const QString& name : QDir(SOURCE_DIR "/" + path).entryList({"*.arena"}))
        QTest::newRow(qPrintable(name)) << path + name;
}

} // namespace

class SnakeArenasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void campaignArenasCanBeWon_data() { addShippedArenas("campaign"); }

    void campaignArenasCanBeWon() {
        QFETCH(QString, path);
        const Arena arena = *parseArena(sourceFile(path));
        QVERIFY(findProblems(arena).empty() && arena.hasGoal());
        if (rulesFor(arena).version == 1) {
            QVERIFY(botGame(arena, 1).won);
            return;
        }
        QVERIFY(!arena.note.empty());
        const Recording game = *parseReplay(
            sourceFile("tests/data/campaign/" + QFileInfo(path).baseName() + ".replay"));
        QCOMPARE(fingerprintOf(*parseArena(game.setup.board)), fingerprintOf(arena));
        QVERIFY(verify(game).valid());
        QCOMPARE((*resumeSession(game))->outcome(), Outcome::Won);
    }

    void versusArenasGiveSixSnakesAFairStart_data() { addShippedArenas("versus"); }

    void versusArenasGiveSixSnakesAFairStart() {
        QFETCH(QString, path);
        const Arena arena = *parseArena(sourceFile(path));
        QVERIFY(findProblems(arena).empty() && fairnessOf(arena).isFair());
        World untouched(arena, mostSnakes, 1);
        while (untouched.ticks() < 10)
            untouched.tick();
        QCOMPARE(untouched.survivors(), mostSnakes);
        const BotGame game =
            botGame(arena, 1, {.snakes = mostSnakes, .strength = Strength::Medium});
        QVERIFY(std::ssize(game.deaths) >= mostSnakes - 1);
    }

    void dailyArenasHaveNoDeadEnds() {
        for (std::uint64_t seed = 0; seed < 366; ++seed)
            QVERIFY(deadEndsOf(dailyArena(seed)).empty());
    }

    void aDeadEndReachesBackToTheLastChoice() {
        const std::string rows = ">...#. ....#. ...... ....##";
        QVERIFY(deadEndsOf(drawn(rows, "edges: solid")) ==
                std::vector<Cell>({{5, 0}, {5, 1}, {4, 2}, {5, 2}}));
        QVERIFY(deadEndsOf(drawn(rows, "edges: solid\nportal: one-way a4 f1")).empty());
    }

    void importedDeadEndsAreBarren() {
        const Arena nsnake = parseNsnake("start\n######\n#@..##\n#....#\n######\nend")->arena;
        QCOMPARE((nsnake.tiles[{4, 2}]), Tile::Barren);
        QCOMPARE(std::ranges::count(nsnake.tiles, Tile::Barren), 1);
        const Arena nibbles = parseGnl("bbbbbb\nbpaabb\nbaaaab\nbbbbbb")->arena;
        QVERIFY(nibbles.tiles == nsnake.tiles);
    }
};

SERPENTINE_TEST(SnakeArenasTest)
#include "snake_arenas_test.moc"

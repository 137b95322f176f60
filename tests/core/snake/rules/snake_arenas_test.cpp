#include "core/base/hash.h"
#include "core/session/playback.h"
#include "core/session/replay_text.h"
#include "core/session/snake/bot_games.h"
#include "core/snake/checks/dead_ends.h"
#include "core/snake/checks/match_arena.h"
#include "core/snake/checks/problems.h"
#include "core/snake/formats/fingerprint.h"
#include "core/snake/formats/import.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/earlier_text.h"
#include "tests/support/playing.h"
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
        QVERIFY(findProblems(arena).empty() && arena.hasGoal() && !arena.note.empty());
        if (oldestRulesFor(arena).version == 1) {
            QVERIFY(botGameOn(arena, 1).won);
            return;
        }
        const Recording game = *parseReplay(
            sourceFile("tests/data/campaign/" + QFileInfo(path).baseName() + ".replay"));
        QCOMPARE(fingerprintOf(*parseArena(game.setup.board)), fingerprintOf(arena));
        QVERIFY(verify(game).valid());
        QCOMPARE(playedToEnd(game)->outcome(), Outcome::Won);
    }

    void versusArenasGiveSixSnakesAFairStart_data() { addShippedArenas("versus"); }

    void versusArenasGiveSixSnakesAFairStart() {
        QFETCH(QString, path);
        const Arena arena = *parseArena(sourceFile(path));
        QVERIFY(findProblems(arena).empty() && fairnessOf(arena).isFair());
        World untouched = worldOn(arena, mostSnakes, 1);
        while (untouched.ticks() < 10)
            untouched.tick();
        QCOMPARE(untouched.survivors(), mostSnakes);
        QVERIFY(botRound(arena, std::vector(mostSnakes, Strength::Medium), 1).winner);
    }

    void aYearOfDailyArenasIsAsReleased() {
        std::uint64_t year = 0;
        for (std::uint64_t seed = 20270101; seed < 20270101 + 365; ++seed)
            year = stableHash(asEarlierText(arenaText(dailyArena(firstRules, seed)), 1), year);
        QCOMPARE(year, 14336607163979557200U);
    }

    void dailyArenasHaveNoDeadEnds() {
        for (std::uint64_t seed = 0; seed < 366; ++seed)
            QVERIFY(deadEndsOf(dailyArena(firstRules, seed)).empty());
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

#include "core/snake/checks/problems.h"
#include "core/snake/checks/starts.h"
#include "core/snake/rules/stock_arenas.h"
#include "tests/core/snake/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::snake;

using Code = Problem::Code;

class ArenaProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachProblemIsFoundAndFixed_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("header");
        QTest::addColumn<Code>("code");
        QTest::addColumn<QString>("cells");
        const auto row = [](const char* rows, const char* header, Code code, const char* cells) {
            QTest::addRow("%s %s", rows, header) << rows << header << code << cells;
        };
        row(".... .... .... ....", "", Code::NoStart, "");
        row("#... .... .... ....", "start: a1 right", Code::StartCovered, "a1");
        row(">... .... .... ....", "start: a1 down", Code::StartCovered, "a1");
        row(">... .... .... ....", "start: b2 up\nportal: random b2", Code::StartCovered, "b2");
        row(">#.. .... .... ....", "", Code::StartFacesWall, "a1");
        row("<... .... .... ....", "edges: solid", Code::StartFacesWall, "a1");
        row(">... ..1. .... ....", "", Code::PortalWithoutExit, "c2");
        row(">... ..#. .... ....", "portal: random c2", Code::PortalCovered, "c2");
        row(">... ..#. .... ....", "portal: one-way a3 c2", Code::PortalExitBlocked, "a3 c2");
        row("v#.# .#.# .### ....", "edges: solid", Code::UnreachableRegion, "c1 c2");
        row(">... .#.. .... ....", "first-fruit: b2", Code::FirstFruitUnreachable, "b2");
        row(">... .#.. ...* ....", "first-fruit: b2\nfirst-fruit: a4\npatrol: a4 right",
            Code::FirstFruitUnreachable, "b2 a4");
        row(">... .... .... ....", "goal: 14", Code::GoalTooHigh, "");
    }

    void eachProblemIsFoundAndFixed() {
        QFETCH(QString, rows);
        QFETCH(QString, header);
        const Arena arena = drawn(rows.toStdString(), header.toStdString());
        const std::vector<Problem> problems = findProblems(arena);
        QCOMPARE(problems.size(), 1U);
        QTEST(problems.front().code, "code");
        QStringList cells;
        for (const Cell cell : problems.front().cells)
            cells << QString::fromStdString(cellName(cell));
        QTEST(cells.join(' '), "cells");
        const auto mended = fixed(arena, problems.front());
        QVERIFY(mended && findProblems(*mended).empty());
    }

    void anArenaWithNowhereForFruitIsUnplayable() {
        const Arena arena = drawn("---- ---- ---- ----", "start: a1 right");
        QVERIFY(findProblems(arena) == std::vector<Problem>{{Code::NoRoomForFruit}});
        QVERIFY(!isPlayable(arena));
        QVERIFY(!fixed(arena, findProblems(arena).front()));
    }

    void portalsAndBarrenOrnamentsAreNoProblem() {
        QVERIFY(
            findProblems(drawn(">..#...#- .1.#.1.#- ...#...#- ...#...#-", "edges: solid")).empty());
    }

    void aFloodOfProblemsStaysAShortList() {
        Arena arena = openArena({largestSide, largestSide}, Edges::Solid);
        for (const Cell cell : arena.tiles.cells())
            if (cell.y > 200 && (cell.x + cell.y) % 2 == 0)
                arena.tiles[cell] = Tile::Wall;
        const std::vector<Problem> problems = findProblems(arena);
        QCOMPARE(problems.size(), 22U);
        QCOMPARE(problems.back().code, Problem::Code::DeadEnds);
        QCOMPARE(problems[20].values.front(), std::to_string(54 * 128 - 20));
    }

    void fixingAlwaysComesToAnEnd() {
        Random random(2);
        for (int count = 0; count < 500; ++count) {
            std::optional arena = randomArena(random);
            for (int fixes = 0; arena; ++fixes) {
                QVERIFY2(fixes < 50, arenaText(*arena).c_str());
                std::vector<Problem> problems = findProblems(*arena);
                arena = problems.empty() ? std::nullopt : fixed(*arena, random.pick(problems));
            }
        }
    }

    void addedStartsAreSoundOrRefused() {
        const auto arena = withStarts(dailyArena(firstRules, 1), mostSnakes);
        QCOMPARE(std::ssize(arena->starts), mostSnakes);
        QVERIFY(findProblems(*arena).empty());
        QVERIFY(!withStarts(drawn("#### #>.# #..# ####"), 5));
    }

    void dailyArenasAreSoundAndDiffer() {
        for (std::uint64_t seed = 0; seed < 366; ++seed) {
            const Arena arena = dailyArena(firstRules, seed);
            QVERIFY2(findProblems(arena).empty(), arenaText(arena).c_str());
            QVERIFY(arena.tiles != dailyArena(firstRules, seed + 1).tiles);
        }
    }
};

SERPENTINE_TEST(ArenaProblemsTest)
#include "arena_problems_test.moc"

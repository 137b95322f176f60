#include "core/gems/checks/problems.h"
#include "core/gems/search/solver.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/rules/reference_rules.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

Design asking(Target target, Design design) {
    design.goal = {Goal::Type::Collect};
    design.goal.ask(target);
    return design;
}

/// The rocks that are left of a 9x9 of them, when the two pieces in its middle are swapped.
int rocksLeftBy(const char* first, const char* second) {
    Design design{.cells = Grid<Piece>({9, 9}, {Kind::Rock}), .refill = false, .rulesVersion = 2};
    design.cells[{4, 4}] = *parsePiece(first);
    design.cells[{5, 4}] = *parsePiece(second);
    Board board = boardOn(design);
    board.play(named("e5-f5"));
    return board.count(Target::Rocks);
}

} // namespace

class GemsObstaclesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMoveLeavesThisPicture_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("points");
        const auto row = [](const char* name, const char* before, const char* after, int points) {
            QTest::newRow(name) << before << after << points;
        };
        row("ice loses a layer and stays put", "b- . . ./r= r- . r", ".- . . ./b- . . .", 70);
        row("a line frees a chained gem", "r& r . r", "r . . .", 40);
        row("a chained gem carries those above", "y . . ./b& g . ./r r . r",
            "y . . ./b& . . ./. g . .", 30);
        row("a chained bomb is only freed", "x . . ./r*& r . r", "x . . ./r* . . .", 40);
        row("a blast frees a chained gem", "b& . . ./r* r . r", "b . . .", 50);
        row("a line hits each crate beside it once", "c1 c3 . c1/r r . r", ". c2 . c1/. . . .", 60);
        row("a line and its blast are one hit", "c3 . . ./r* r . r", "c2 . . ./. . . .", 50);
        row("moss that is hit does not grow", "m . . . b m/r r . r # #",
            ". . . . . ./. . . . b m/. . . . # #", 40);
        row("moss takes the lowest gem", ". . . . . y ./. . . . g m b/r r . r g p b",
            ". . . . . y ./. . . . g m b/. . . . g m b", 30);
        row("moss spares specials and chains", ". . . . b& m/r r . r b y*",
            ". . . . b& m/. . . . b y*", 30);
        row("a relic survives a blast and leaves", "u . . ./r* r . r", ". . . .", 300);
        row("a relic rests on a crate", "u . . ./c2 . . ./r r . r", "u . . ./c1 . . ./. . . .", 50);
        row("treasure is dug out", "$ e2 . ./r r . r", ". e1 . ./. . . .", 560);
    }

    void aMoveLeavesThisPicture() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, points);
        Board board = boardOn(puzzle(before.toStdString()));
        QVERIFY(board.isLegal(named("c4-d4")));
        QCOMPARE(board.play(named("c4-d4")).points, points);
        QCOMPARE(pictureText(board.pieces()), pictureText(picture(after.toStdString())));
    }

    void fixedPiecesCannotBeSwapped() {
        for (const char* rows :
             {"r r . r&", "r r b& r", "r r c1 r", "r r m r", "@ c1 . .", "@ u . ./x x . ."})
            QVERIFY2(!boardOn(puzzle(rows)).isLegal(named("c4-d4")) &&
                         !boardOn(puzzle(rows)).isLegal(named("a4-b4")) &&
                         !boardOn(puzzle(rows)).isLegal(named("a3-b3")),
                     rows);
        QVERIFY(boardOn(puzzle("r r u r/x x x x")).isLegal(named("c3-d3")));
    }

    void cellsUnderAFixedPieceGetNewGems() {
        Board board = boardOn({.cells = picture("u x x x/c3 x x x/x x x x/r r b r")}, 1);
        Turn turn;
        board.play(named("c4-d4"), &turn);
        QCOMPARE(board.at({0, 0}).kind, Kind::Relic);
        QCOMPARE(board.at({0, 3}).kind, Kind::Rock);
        QVERIFY(std::ranges::count(turn.steps.front().dealt, Cell{0, 2}, &PlacedPiece::cell) == 1);
    }

    void eachPairOfSpecialsHasItsOwnBlast() {
        QCOMPARE(rocksLeftBy("r*", "b*"), 81 - 6 * 5);
        QCOMPARE(rocksLeftBy("r*", "b+"), 6 * 6);
        // Row by row, outwards from the middle one, which is empty.
        QCOMPARE(rocksLeftBy("r+", "b+"), 2 * (5 + 3 + 3 + 4));
    }

    void aBoardOfVersion1HasNoCombos() {
        Design design = puzzle("r* b+ . .");
        QVERIFY(!boardOn(design).hasMove());
        design.rulesVersion = 2;
        QVERIFY(boardOn(design).hasMove());
    }

    void everyPartOfAGoalMustBeMet() {
        Design design = asking(Target::Ice, puzzle("r- r . r . b b . b"));
        design.goal.gems[static_cast<std::size_t>(Colour::Blue)] = 3;
        Game game = gameOn(design, 0);
        game.play(named("c4-d4"));
        QVERIFY(game.goalProgress() == Progress(1, 4));
        game.play(named("h4-i4"));
        QCOMPARE(game.status(), Status::GoalReached);
    }

    void aPuzzleIsNotClearedWhileIceIsLeft() {
        QCOMPARE(solve(puzzle("r- r . r")).verdict, Verdict::Solved);
        QCOMPARE(solve(puzzle("r r . r-")).verdict, Verdict::Impossible);
    }

    void aBoardThatMossHasFilledIsStuck() {
        const Design design{.cells = picture("m m m m/m ? ? m/m m m m/m m m m")};
        QCOMPARE(gameOn(design, 0).status(), Status::Stuck);
    }

    void spareMovesBecomeBlastsAndPoints() {
        Design design{.moveLimit = 30, .goal = {Goal::Type::Score, 10}};
        const Move move = boardOn(design, 1).moves().front();
        Game plain = gameOn(design, 1);
        plain.play(move);
        design.rulesVersion = 2;
        Game game = gameOn(design, 1);
        Game silent = game;
        Turn turn;
        game.play(move, &turn);
        silent.play(move);
        QVERIFY(silent == game);
        QCOMPARE(game.movesLeft(), 29);
        QVERIFY(game.score() > plain.score() + std::int64_t{29} * secondRules.points.spareMove);
        std::int64_t points = 0;
        std::size_t blasts = 0;
        for (const Step& step : turn.steps) {
            points += step.points;
            blasts += step.finale ? step.blasts.size() : 0;
        }
        QCOMPARE(points, game.score());
        QVERIFY(blasts >= 29);
    }

    void theSolverAgreesWithThePlainSearch() {
        Random random(2);
        const std::vector<std::string> extras{"c1", "c2", "m",  "u",  "r&", "y&",
                                              "r-", "y=", "r*", "y+", "x",  "$"};
        int solved = 0;
        for (int round = 0; round < 6000; ++round) {
            Design design{.cells = Grid<Piece>({4, 4}),
                          .refill = false,
                          .goal = {Goal::Type::Clear},
                          .rulesVersion = 2};
            for (const Cell cell : design.cells.cells())
                if (cell.y > 0)
                    design.cells[cell] =
                        random.below(5) == 0
                            ? *parsePiece(random.pick(extras))
                            : Piece{Kind::Gem, static_cast<Colour>(random.below(3))};
            if (gameOn(design, 0).status() != Status::Playing)
                continue;
            const Solution solution = solve(design);
            const auto shortest = referenceShortest(design);
            QVERIFY2(std::ssize(solution.moves) == shortest.value_or(0),
                     designText(design).c_str());
            QVERIFY(!shortest || std::ranges::none_of(findProblems(design), rulesOutTheGoal));
            solved += shortest ? 1 : 0;
        }
        QVERIFY(solved > 50);
    }

    void aGoalThatCannotBeMetIsNamedAndFixed_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<Target>("target");
        QTest::addColumn<QString>("cells");
        QTest::newRow("none there") << "r r . r" << Target::Relics << "";
        QTest::newRow("ice too high") << ".- . . ./r- r . r" << Target::Ice << "a3";
        QTest::newRow("a crate apart") << "r r . r # c1" << Target::Crates << "f4";
        QTest::newRow("a chain apart") << "r& r . r # b&" << Target::Chains << "f4";
        QTest::newRow("rocks without blasts") << "r r . r x" << Target::Rocks << "e4";
    }

    void aGoalThatCannotBeMetIsNamedAndFixed() {
        QFETCH(QString, rows);
        QFETCH(Target, target);
        QFETCH(QString, cells);
        const Design design = asking(target, puzzle(rows.toStdString(), SpecialGems::None));
        const Problem problem = findProblems(design).at(0);
        QVERIFY(rulesOutTheGoal(problem));
        QCOMPARE(problem.values, std::vector{static_cast<int>(target)});
        QCOMPARE(namesOf(problem.cells), cells.toStdString());
        QCOMPARE(std::ranges::count(findProblems(fixed(design, problem).value()), problem.code,
                                    &Problem::code),
                 0);
    }

    void fixesKeepIceAndChainsInPlace() {
        const Design floating = puzzle("r- . . ./. r . r");
        QVERIFY(fixed(floating, findProblems(floating).at(0))->cells ==
                picture(".- . . ./r r . r"));
        const Design lined = puzzle("r&- r&- r&- .");
        QVERIFY(fixed(lined, findProblems(lined).at(0))->cells == picture("y&- r&- r&- ."));
    }
};

SERPENTINE_TEST(GemsObstaclesTest)
#include "gems_obstacles_test.moc"

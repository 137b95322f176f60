#include "core/gems/checks/problems.h"
#include "core/gems/formats/bpz.h"
#include "core/gems/search/generator.h"
#include "core/gems/search/solver.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/rules/reference_rules.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

Design sample(std::string_view name) {
    return *parseBpz(projectFile("tests/data/gems/bpz/" + std::string(name)));
}

/// Eight moves, and a few hundred thousand nodes to prove it.
Design hardSample() {
    return sample("24.bpz");
}

bool empties(const Design& design, const std::vector<Move>& moves) {
    Board board = boardOn(design);
    for (const Move move : moves) {
        if (!board.isLegal(move))
            return false;
        board.play(move);
    }
    return board.pieceCount() == 0;
}

Design randomHeap(Random& random) {
    constexpr std::array others{Piece{Kind::Rock}, Piece{Kind::Prism}, Piece{Kind::Bomb},
                                Piece{Kind::Hole}, Piece{.kind = Kind::Timer, .movesLeft = 2}};
    Design design = puzzle(random.below(2) == 0 ? ". . . . ." : ". . . . . . . . .",
                           static_cast<SpecialGems>(random.below(3)));
    // A heap alone is played by the small engine, however wide its board.
    if (design.cells.width() > 8 && random.below(2) == 0)
        design.cells[{0, 3}] = {.kind = Kind::Timer, .movesLeft = 1};
    for (const Cell cell : CellRange({5, 3}))
        design.cells[{design.cells.width() - 1 - cell.x, cell.y + 1}] =
            random.below(7) == 0 ? random.pick(others)
                                 : Piece{Kind::Gem, static_cast<Colour>(random.below(3))};
    return design;
}

} // namespace

class GemsSolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSamplesHaveTheirKnownAnswers() {
        const std::string answers = projectFile("tests/data/gems/bpz/answers.tsv");
        LineReader lines(answers);
        lines.next();
        int checked = 0;
        for (; const auto line = lines.next(); ++checked) {
            const auto parts = words(line->text);
            const Solution solution = solve(sample(parts[0]));
            if (parts[1] == "impossible") {
                QVERIFY(solution.verdict == Verdict::Impossible);
                continue;
            }
            QCOMPARE(std::to_string(solution.moves.size()), parts[1]);
            QVERIFY(solution.shortest && empties(sample(parts[0]), solution.moves));
        }
        QCOMPARE(checked, 30);
    }

    void itAgreesWithPlainSearchOnTheReferenceRules() {
        Random random(1);
        int solved = 0;
        for (int round = 0; round < 1000; ++round) {
            const Design design = randomHeap(random);
            if (boardOn(design).pieceCount() == 0)
                continue;
            const auto shortest = referenceShortest(design);
            const Solution solution = solve(design);
            QVERIFY(solution.verdict == (shortest ? Verdict::Solved : Verdict::Impossible));
            QCOMPARE(std::ssize(solution.moves), shortest.value_or(0));
            QCOMPARE(empties(design, solution.moves), shortest.has_value());
            solved += shortest.has_value();
        }
        QVERIFY2(solved > 30 && solved < 900, qPrintable(QString::number(solved)));
    }

    void noBudgetMakesItClaimTooMuch() {
        bool fellBack = false;
        for (std::int64_t nodes = 1; nodes < 200'000; nodes *= 3) {
            const Solution solution = solve(hardSample(), {.nodes = nodes});
            QVERIFY(solution.nodes <= nodes && !solution.shortest);
            QVERIFY(solution.verdict != Verdict::Impossible);
            QCOMPARE(empties(hardSample(), solution.moves), solution.verdict == Verdict::Solved);
            fellBack = fellBack || solution.verdict == Verdict::Solved;
        }
        QVERIFY(fellBack);
        QVERIFY(solve(sample("29.bpz"), {.nodes = 50}).verdict == Verdict::Unknown);
    }

    void theMemoryCapStopsIt() {
        const Solution solution = solve(hardSample(), {.memoryBytes = 20'000});
        QVERIFY(solution.verdict == Verdict::Unknown && solution.nodes < 2000);
    }

    void cancellingStopsIt() {
        int asked = 0;
        const Solution solution = solve(hardSample(), {.cancelled = [&] { return ++asked > 2; }});
        QCOMPARE(asked, 3);
        QVERIFY(solution.verdict != Verdict::Impossible && solution.nodes < 5000);
    }

    void itKeepsToTheMoveLimit() {
        Design design = sample("09.bpz");
        design.moveLimit = 4;
        QVERIFY(solve(design).shortest);
        design.moveLimit = 3;
        QVERIFY(solve(design).verdict == Verdict::Impossible);
    }

    void itSolvesFromMidGame() {
        Game game = gameOn(sample("14.bpz"), 0);
        for (std::size_t left = 5; left > 0; --left) {
            const Solution solution = solve(game);
            QCOMPARE(solution.moves.size(), left);
            game.play(solution.moves.front());
        }
        QVERIFY(solve(game).shortest && solve(game.board()).moves.empty());
    }

    void aBoardThatRefillsIsUnknown() { QVERIFY(solve(Design{}).verdict == Verdict::Unknown); }

    void firstMovesAreJudgedAsThePositionsAfterThem() {
        const Board start = boardOn(sample("14.bpz"));
        const auto judged = firstMoves(sample("14.bpz"));
        QCOMPARE(judged.size(), start.moves().size());
        for (const auto [move, verdict] : judged) {
            Board next = start;
            next.play(move);
            QVERIFY(solve(next).verdict == verdict);
        }
        QVERIFY(std::ranges::count(judged, Verdict::Impossible, &FirstMove::verdict) > 0);
    }

    void aGeneratedPuzzleIsSymmetricAndAsLongAsAsked() {
        for (int moves = fewestPuzzleMoves; moves <= mostPuzzleMoves; ++moves) {
            const Design design = generatePuzzle(rulebook.back(), moves, 1).value();
            const Solution solution = solve(design);
            QVERIFY(design.isPuzzle() && solution.shortest && findProblems(design).empty());
            QCOMPARE(std::ssize(solution.moves), moves);
            for (const Cell cell : design.cells.cells())
                QVERIFY(design.cells[cell].kind ==
                        design.cells[Cell(design.cells.width() - 1 - cell.x, cell.y)].kind);
        }
    }

    void aSeedKeepsItsPuzzleUnderTodaysRules() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed)
            QVERIFY(generatePuzzle(rulebook.back(), 4, seed)->cells ==
                    generatePuzzle(firstRules, 4, seed)->cells);
    }

    void theGeneratorFollowsItsSeedAndCanBeStopped() {
        QVERIFY(generatePuzzle(rulebook.back(), 5, 1) == generatePuzzle(rulebook.back(), 5, 1));
        QVERIFY(generatePuzzle(rulebook.back(), 5, 1) != generatePuzzle(rulebook.back(), 5, 2));
        QVERIFY(!generatePuzzle(rulebook.back(), 5, 1, [] { return true; }));
        QVERIFY(!generatePuzzle(rulebook.back(), fewestPuzzleMoves - 1, 1));
        QVERIFY(!generatePuzzle(rulebook.back(), mostPuzzleMoves + 1, 1));
    }
};

SERPENTINE_TEST(GemsSolverTest)
#include "gems_solver_test.moc"

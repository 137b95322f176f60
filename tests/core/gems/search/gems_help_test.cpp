#include "core/base/balance.h"
#include "core/gems/checks/problems.h"
#include "core/gems/formats/fingerprint.h"
#include "core/gems/search/fill.h"
#include "core/gems/search/frame.h"
#include "core/gems/search/puzzle_rating.h"
#include "core/gems/search/repair.h"
#include "core/gems/search/solver.h"
#include "core/session/gems/gems_session.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/rules/reference_rules.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

Design heartShape() {
    return puzzle("# ? ? # ? ? # / ? ? ? ? ? ? ? / # ? ? ? ? ? # / # # ? ? ? # # / # # # ? # # #");
}

std::vector<Cell> cellsThatDiffer(const Design& a, const Design& b) {
    std::vector<Cell> cells;
    for (const Cell cell : a.cells.cells())
        if (a.cells[cell] != b.cells[cell])
            cells.push_back(cell);
    return cells;
}

bool hasReadyLines(const Design& design) {
    return std::ranges::count(findProblems(design), ProblemCode::ReadyLines, &Problem::code) > 0;
}

bool oneChangeSolves(const Design& design) {
    for (const Cell cell : design.cells.cells())
        for (int colour = 0; colour < colourCount && design.cells[cell].isGem(); ++colour) {
            Design changed = design;
            changed.cells[cell].colour = static_cast<Colour>(colour);
            if (solve(changed).verdict == Verdict::Solved && !hasReadyLines(changed))
                return true;
        }
    return false;
}

Efforts needing(std::initializer_list<std::optional<int>> games) {
    return Efforts(games);
}

} // namespace

class GemsHelpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFilledShapeTakesExactlyTheMovesAskedFor() {
        const Design pinned = puzzle("r ? ? ? ? ? / ? ? x ? ? ? / ? ?- ? ? b* ? / ? g ? # ? ?");
        const Design floating = puzzle(". ? ? . ? ? . . . / . ? ? ? ? ? ? . . / . . ? ? ? ? ? . . "
                                       "/ . . . ? ? ? . . . / . . . . . . . . .");
        for (const Design& shape : {heartShape(), pinned, floating}) {
            for (const int moves : {2, 3, 4}) {
                const Design filled = filledPuzzle(shape, {moves, 1'000'000}).value().puzzle;
                QCOMPARE(referenceShortest(filled), moves);
                QVERIFY(!hasReadyLines(filled));
                QCOMPARE(boardOn(filled).pieceCount(),
                         std::ranges::count_if(shape.cells, &Piece::isPresent));
                for (const Cell cell : cellsThatDiffer(shape, filled)) {
                    QCOMPARE(shape.cells[cell].kind, Kind::Dealt);
                    QCOMPARE(filled.cells[cell].kind, Kind::Gem);
                    QCOMPARE(filled.cells[cell].ice, shape.cells[cell].ice);
                }
            }
        }
    }

    void aSeedDecidesTheFillingOnEveryCompiler() {
        QCOMPARE(QString::fromStdString(fingerprintOf(filledPuzzle(heartShape(), {3, 1})->puzzle)),
                 "b75dbb06c8d66a83");
        QVERIFY(filledPuzzle(heartShape(), {3, 2})->puzzle !=
                filledPuzzle(heartShape(), {3, 1})->puzzle);
    }

    void whatCannotBeFilledGivesNothing() {
        QCOMPARE(mostMovesIn(heartShape()), 6);
        QVERIFY(!filledPuzzle(heartShape(), {7, 1}));
        QVERIFY(!filledPuzzle(heartShape(), {-1, 1}));
        QVERIFY(!filledPuzzle(puzzle("? ? ? ? # x", SpecialGems::None), {}));
        Design limited = heartShape();
        limited.moveLimit = 2;
        QVERIFY(!filledPuzzle(limited, {3, 1}));
        QVERIFY(!filledPuzzle(heartShape(), {3, 1}, [] { return true; }));
        QVERIFY(!filledPuzzle(puzzle("r r b r b b"), {2, 1}));
        QVERIFY(filledPuzzle(puzzle("r r b r b b"), {1, 1}));
        QVERIFY(!asPuzzle({.goal = {Goal::Type::Score, 100}}));
    }

    void aShapeIsFilledToEachLevel() {
        int easierWins = ratingGames + 1;
        for (const Difficulty level : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            const Filling filled =
                filledPuzzle(heartShape(), {.seed = 1'000'000, .difficulty = level}).value();
            const RandomPlay play = playAtRandom(filled.puzzle);
            QVERIFY(filled.difficulty == level && difficultyOf(play) == level);
            QVERIFY(play.wins < std::exchange(easierWins, play.wins));
            QCOMPARE(referenceShortest(filled.puzzle), filled.moves);
            QVERIFY(findProblems(filled.puzzle).empty());
        }
        const auto both = filledPuzzle(heartShape(), {3, 1'000'000, Difficulty::Medium});
        QVERIFY(both->moves == 3 && both->shortest && both->difficulty == Difficulty::Medium);
    }

    void randomPlayCountsTheWaysThatWin() {
        QCOMPARE(playAtRandom(puzzle("r r b r b b")).wins, ratingGames);
        QCOMPARE(playAtRandom(puzzle("r r b r b g")).wins, 0);
        Design two = puzzle("r r . r # y y . y");
        QCOMPARE(playAtRandom(two).wins, ratingGames);
        two.moveLimit = 1;
        QCOMPARE(playAtRandom(two).wins, 0);
    }

    void theShippedPuzzlesGetHarder() {
        std::string levels;
        for (const ShippedBoard& board : shippedBoards("puzzles"))
            levels += table::rowOf(difficultyNames, difficultyOf(playAtRandom(board.design)))[0];
        QCOMPARE(levels, "eeeeeeeeeeee"
                         "eemmmmmmmhhh"
                         "mmmhmhmhhhhh"
                         "hhhhhhhhhhhh"
                         "eemmmmmmmhmh");
    }

    void aFrameHasTheFormThatIsDrawn() {
        const Design drawn = puzzle(". . . . . . . ./. ? ? . ? ? . ./. ? . r ? .- . ./"
                                    ". . ? ? ? . . ./. . . ? . . . ./. . . . . . . .");
        QVERIFY(framed(drawn).cells == picture("? ? # ? ?/? # r ? ?-/# ? ? ? #/# # ? # #"));
        QVERIFY(framed(puzzle(". . . ? ? . . .")).cells ==
                picture("# # # #/# ? ? #/# # # #/# # # #"));
        QVERIFY(framed(puzzle(". . . .")) == puzzle(". . . ."));
    }

    void oneGemIsChangedWhereOneIsEnough() {
        for (const std::string name : {"heart-one-off", "heart-wrong-reason"}) {
            const Design heart = *parseDesign(projectFile("tests/data/gems/" + name + ".gems"));
            QCOMPARE(repairedPuzzle(heart)->cells.size(), 1U);
            // A blast can take its lone green gem.
            QVERIFY(scarceColours(heart).empty());
        }
        const Design sound = filledPuzzle(heartShape(), {5, 1'000'000})->puzzle;
        for (const Cell cell : sound.cells.cells()) {
            Design spoilt = sound;
            spoilt.cells[cell].colour = sound.cells[cell].isGem() ? Colour::White : Colour::Red;
            QVERIFY(repairedPuzzle(spoilt)->cells.size() <= 1);
        }
    }

    void aRepairChangesAsFewGemsAsItCan() {
        Random random(1'000'000);
        for (int repaired = 0; repaired < 6;) {
            Design drawn = puzzle("? ? ? ? / ? ? ? ? / ? ? ? ?");
            for (Piece& piece : drawn.cells)
                if (piece.isPresent())
                    piece = {Kind::Gem, static_cast<Colour>(random.below(4))};
            if (hasReadyLines(drawn) || referenceShortest(drawn))
                continue;
            ++repaired;
            const auto repair = repairedPuzzle(drawn);
            QVERIFY(repair && referenceShortest(repair->puzzle) > 0 &&
                    !hasReadyLines(repair->puzzle));
            QVERIFY(repair->cells == cellsThatDiffer(drawn, repair->puzzle));
            QCOMPARE(repair->cells.size() == 1, oneChangeSolves(drawn));
        }
    }

    void aRepairKeepsToTheLimitAndNamesScarceColours() {
        const Design drawn = puzzle("r r b r b g");
        QVERIFY(scarceColours(drawn) ==
                std::vector<ScarceColour>({{Colour::Blue, 2}, {Colour::Green, 1}}));
        QCOMPARE(namesOf(repairedPuzzle(drawn)->cells), "f4");
        QVERIFY(repairedPuzzle(puzzle("r r b r b b"))->cells.empty());
        QVERIFY(!repairedPuzzle(puzzle("r b . x")));
        QVERIFY(!repairedPuzzle(drawn, [] { return true; }));

        Design hurried = filledPuzzle(puzzle("? ? ? ? / ? ? ? ? / ? ? ? ?"), {3, 1})->puzzle;
        hurried.moveLimit = 2;
        const auto repair = repairedPuzzle(hurried);
        QVERIFY(!repair->cells.empty() && solve(repair->puzzle).moves.size() <= 2);
    }

    /// `generate` gives up on a puzzle after so many nodes, so their count decides what a seed
    /// makes.
    void theSolverCountsItsNodesAsReleaseOneDid() {
        std::int64_t nodes = 0;
        for (const ShippedBoard& board : shippedBoards("puzzles"))
            nodes += solve(board.design).nodes;
        QCOMPARE(nodes, 509'951);
    }

    void aHarderLevelAllowsLess() {
        const Efforts ordinary = needing({10, 12, 14, 16, 18, 20, 22, 24, 26, 40, {}, {}});
        const Efforts strong = needing({8, 9, 10, 11, 12});
        QCOMPARE(ordinary.winsWithin(14), 3);
        QCOMPARE(ordinary.games(), 12);
        const Allowance easy = allowanceFor(Difficulty::Easy, ordinary, strong);
        const Allowance medium = allowanceFor(Difficulty::Medium, ordinary, strong);
        const Allowance hard = allowanceFor(Difficulty::Hard, ordinary, strong);
        QCOMPARE((QList{easy.limit, medium.limit, hard.limit}), (QList{26, 20, 14}));
        QVERIFY(medium.marks == StarMarks(15, 11));
        // One game, as on a board with a seed, and only one bot that wins it.
        QCOMPARE(allowanceFor(Difficulty::Easy, needing({20}), needing({std::nullopt})).limit, 35);
        QCOMPARE(allowanceFor(Difficulty::Hard, needing({std::nullopt}), needing({20})).limit, 23);
    }

    void aLimitTellsTheLevelThatSuggestsIt() {
        const Efforts spread = needing({10, 12, 14, 16, 18, 20, 22, 24, 26, 40});
        const Efforts strong = needing({8, 9, 10, 11, 12});
        for (const Efforts& ordinary : {spread, needing({40}), needing({1})})
            for (const Difficulty level : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
                QCOMPARE(difficultyOfLimit(allowanceFor(level, ordinary, strong).limit, ordinary,
                                           strong),
                         level);
        QCOMPARE(difficultyOfLimit(24, spread, strong), Difficulty::Easy);
        QCOMPARE(difficultyOfLimit(17, spread, strong), Difficulty::Hard);
        QCOMPARE(difficultyOfRisk(needing({1, 1, 1, {}})), Difficulty::Easy);
        QCOMPARE(difficultyOfRisk(needing({1, 1, {}, {}})), Difficulty::Medium);
        QCOMPARE(difficultyOfRisk(needing({1, {}, {}, {}})), Difficulty::Hard);
    }

    void marksDecideTheStarsButNotTheScoreTable() {
        Design design = puzzle("r r b r . y y g y");
        design.goal = {Goal::Type::Score, 60};
        design.moveLimit = 2;
        const std::string table = fingerprintOf(design);
        for (const auto& [marks, stars] :
             {std::pair(StarMarks{}, 1), {{3, 2}, 3}, {{2, 1}, 2}, {{1, 1}, 1}, {{0, 1}, 2}}) {
            design.marks = marks;
            QVERIFY(*parseDesign(designText(design)) == design);
            QCOMPARE(fingerprintOf(design), table);
            const auto session = *GemsSession::start(setupOn(design, Mode::Board, 1));
            QVERIFY(session->input("c4-d4") && session->input("h4-i4"));
            QCOMPARE(session->stars(), stars);
        }
    }
};

SERPENTINE_TEST(GemsHelpTest)
#include "gems_help_test.moc"

#include "core/gems/checks/problems.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using enum ProblemCode;

namespace {

std::optional<Problem> problemOf(const Design& design, ProblemCode code) {
    const auto problems = findProblems(design);
    const auto found = std::ranges::find(problems, code, &Problem::code);
    return found == problems.end() ? std::nullopt : std::optional(*found);
}

Design afterFixing(const Design& design, ProblemCode code) {
    return fixed(design, problemOf(design, code).value()).value();
}

} // namespace

class GemsProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundBoardsHaveNone() {
        QVERIFY(findProblems({}).empty());
        QVERIFY(findProblems(puzzle("r r . r")).empty());
    }

    void linesAreMarkedAndBrokenByFewChanges() {
        const Design design = puzzle("r r r r r y");
        QCOMPARE(namesOf(problemOf(design, ReadyLines)->cells), "a4 b4 c4 d4 e4");
        QVERIFY(afterFixing(design, ReadyLines).cells == picture("r r y r r y"));
    }

    void aBoardOfOneColourCanBeFixed() {
        const Design design{.cells = Grid<Piece>({largestSide, largestSide}, {Kind::Bomb})};
        QVERIFY(!problemOf(afterFixing(design, ReadyLines), ReadyLines));
    }

    void floatingPiecesAreMarkedAndDropped() {
        const Design design = puzzle("? r . g/ b # . #/ . . . #/ . y . #");
        QCOMPARE(namesOf(problemOf(design, FloatingPieces)->cells), "a1 b1 a2");
        QVERIFY(afterFixing(design, FloatingPieces).cells ==
                picture(". . . g/ . # . #/ ? r . #/ b y . #"));
    }

    void someProblemsHaveNoObviousFix() {
        const Design stuck = puzzle("r y r y r y");
        QVERIFY(!fixed(stuck, problemOf(stuck, NoFirstMove).value()));
        const Design blank = puzzle(". . . .");
        QVERIFY(findProblems(blank) == std::vector<Problem>{{NoPieces}});
        QVERIFY(!fixed(blank, {NoPieces}));
    }

    void piecesAreStrandedOnlyIfNothingCouldBlastThem() {
        const Design design = puzzle("r r . r x y y");
        QCOMPARE(namesOf(problemOf(design, StrandedPieces)->cells), "e4 f4 g4");
        QVERIFY(afterFixing(design, StrandedPieces) == puzzle("r r . r . . ."));
        QVERIFY(!problemOf(puzzle("r r . r* x y y"), StrandedPieces));
        QVERIFY(!problemOf(puzzle("r r . r x y r"), StrandedPieces));
        QVERIFY(problemOf(puzzle("r r . r x y r", SpecialGems::None), StrandedPieces));
    }

    void goalsThatCannotBeMetAreFoundAndFixed() {
        const Grid<Piece> three = picture("r r . r");
        const Goal fourRed{.type = Goal::Type::Collect, .gems = {4}};
        const Goal oneGreen{.type = Goal::Type::Collect, .gems = {0, 0, 0, 1}};
        const std::vector<std::pair<Design, ProblemCode>> designs{
            {{.goal = {Goal::Type::Clear}}, ClearWithRefill},
            {{.goal = {Goal::Type::Score}}, GoalAlreadyMet},
            {{.goal = {Goal::Type::Collect}}, GoalAlreadyMet},
            {{.colours = 3, .goal = oneGreen}, TooFewGems},
            {{.cells = three, .refill = false, .goal = fourRed}, TooFewGems},
            {{.cells = three, .refill = false, .goal = {Goal::Type::Score, 5000}}, ScoreOutOfReach},
            {{.refill = false, .goal = {Goal::Type::Clear}}, UnseededPuzzle}};
        for (const auto& [design, code] : designs) {
            QVERIFY2(problemOf(design, code), designText(design).c_str());
            QVERIFY(!problemOf(afterFixing(design, code), code));
        }
        QCOMPARE(problemOf(designs[4].first, TooFewGems)->values, std::vector({0, 4, 3}));
    }
};

SERPENTINE_TEST(GemsProblemsTest)
#include "gems_problems_test.moc"

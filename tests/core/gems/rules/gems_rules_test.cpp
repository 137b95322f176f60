#include "core/gems/rules/game.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using enum SpecialGems;

namespace {

struct Example {
    const char* name;
    SpecialGems specials;
    const char* before;
    const char* move;
    const char* after;
    int points;
};

// clang-format off
const std::vector<Example> examples{
    {"three go", Full,
     "r r y r", "c4-d4",
     ". . . y", 30},
    {"a gem slides into an empty cell", Full,
     "r r . r", "d4-c4",
     ". . . .", 30},
    {"a line counts before anything falls", Full,
     "r r . r/"
     "y b . g", "d3-c3",
     "y b . g", 30},
    {"a cascade's second step counts double", Full,
     ". y y ./"
     "r r y r", "c4-d4",
     ". . . .", 30 + 60},
    {"four leave a bomb where the gem moved", Full,
     ". . r ./"
     "r r y r", "c3-c4",
     ". . y  ./"
     ". . r* .", 40 + 50},
    {"four that fell leave a bomb at the first that did", Full,
     ". . y y . ./"
     "y y r r . r", "f4-e4",
     ". . y* . . .", 30 + 80 + 50},
    {"five leave a prism", Bombs,
     ". . r . ./"
     "r r y r r", "c3-c4",
     ". . y . ./"
     ". . @ . .", 50 + 200},
    {"five leave nothing without specials", None,
     ". . r . ./"
     "r r y r r", "c3-c4",
     ". . y . .", 50},
    {"crossing lines score once and leave a cross", Full,
     ". . r ./"
     ". . r ./"
     "r r y r", "d4-c4",
     ". . r+ y", 50 + 100},
    {"crossing lines leave a bomb", Bombs,
     ". . r ./"
     ". . r ./"
     "r r y r", "d4-c4",
     ". . r* y", 50 + 50},
    {"a prism wins the cell that two lines name", Full,
     ". . r . ./"
     ". . r . ./"
     "r r y r r/"
     "b g r g b", "c4-c3",
     ". . @ . ./"
     "b g y g b", 70 + 200},
    {"a bomb blasts its square and sets off another", Full,
     "x  g* x x/"
     "r* r  y r", "d4-c4",
     ". . . x/"
     ". . . y", 60},
    {"a cross blasts its row and column, over holes", Full,
     "x  . . . . ./"
     "#  x . . . ./"
     "r+ r b r # x", "d4-c4",
     ". . . . . ./"
     "# . . . . ./"
     ". x . . # .", 60},
    {"a new special survives a blast", Full,
     ". .  r ./"
     "r r* y r", "c3-c4",
     ". . r* .", 50 + 50},
    {"a new special is lost in a blast", Bombs,
     ". .  r ./"
     "r r* y r", "c3-c4",
     ". . . .", 50},
    {"a prism takes a colour", Full,
     "r @ y r", "a4-b4",
     ". . y .", 30},
    {"a prism takes the rocks", Full,
     "x @ y x", "b4-a4",
     ". . y .", 30},
    {"a prism takes the timers, which blast", Full,
     "5 @ y g b 9", "b4-a4",
     ". . y g . .", 40},
    {"two prisms take all prisms", Bombs,
     "@ @ y @", "a4-b4",
     ". . y .", 30},
    {"two prisms take the board", Full,
     "@ @ y x", "a4-b4",
     ". . . .", 40},
    {"a prism treats a bomb as a plain gem", Bombs,
     "r* @ y g r b", "a4-b4",
     ". . y g . b", 30},
    {"a prism sets a colour off as bombs", Full,
     "r* @ y g r b", "a4-b4",
     ". . y . . .", 50},
    {"a blasted prism just goes", Bombs,
     "@ r* r . r y r", "e4-d4",
     ". . . . . y r", 40},
    {"a blasted prism takes the bomb's colour", Full,
     "@ r* r . r y r", "e4-d4",
     ". . . . . y .", 50},
    {"timers count down and blast at zero", Full,
     "r r . r x 1 x 3", "d4-c4",
     ". . . . . . . 2", 30 + 30},
    {"a timer takes its count along", Full,
     "99 . . ./"
     "r  r 7 r", "d4-c4",
     "98 . . 6", 30},
    {"pieces fall past holes", Full,
     "b g . ./"
     "# y . ./"
     "# # . ./"
     "r r . r", "d4-c4",
     "# g . ./"
     "# # . ./"
     "b y . .", 30},
};
// clang-format on

} // namespace

class GemsRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMove_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < examples.size(); ++index)
            QTest::newRow(examples[index].name) << index;
    }

    void aMove() {
        QFETCH(std::size_t, index);
        const Example& example = examples[index];
        Board board = boardOn(puzzle(example.before, example.specials));
        QVERIFY(board.isLegal(named(example.move)));
        QCOMPARE(board.play(named(example.move)).points, example.points);
        QCOMPARE(pictureText(board.pieces()), pictureText(picture(example.after)));
    }

    void otherSwapsAreIllegal() {
        const Board board = boardOn(puzzle("r r # r y . @ ."));
        QVERIFY(!board.hasMove());
        for (const char* move : {"a4-b4", "c4-d4", "d4-e4", "f4-g4", "a1-a2", "h4-i4", "a4-a5"})
            QVERIFY2(!board.isLegal(named(move)), move);

        const Board playable = boardOn(puzzle("r r y r"));
        QVERIFY(!playable.isLegal({{2, 3}, {2, 3}}));
        QVERIFY(!playable.isLegal({{2, 3}, {3, 2}}));
        QVERIFY(!playable.isLegal({{-1, 3}, {0, 3}}));
    }

    void anUnsettledBoardResolvesForNoPoints() {
        Turn opening;
        const Game game =
            gameOn(puzzle("r . . ./ . . . ./ . 3 . ./ . r r y"), 0, Progression::Flat, &opening);
        QCOMPARE(pictureText(game.board().pieces()), pictureText(picture(". 3 . y")));
        QCOMPARE(game.score(), 0);
        QCOMPARE(opening.steps.size(), 2U);
        QVERIFY(opening.steps[0].falls == std::vector<Fall>({{{0, 0}, {0, 3}}}));
        QCOMPARE(opening.steps[1].removed.size(), 3U);
    }

    void aTurnNamesItsBlastsInOrder() {
        Board board = boardOn(puzzle("g+ . . ./ r* r . r"));
        Turn turn;
        board.play(named("d4-c4"), &turn);
        const auto& blasts = turn.steps.at(0).blasts;
        QVERIFY(turn.exchanged);
        QCOMPARE(blasts.size(), 2U);
        QVERIFY(blasts[0].kind == Kind::Bomb && blasts[1].kind == Kind::Cross);
        QCOMPARE(namesOf(blasts[0].hit), "a3 a4 b4");

        boardOn(puzzle("r @ y r")).play(named("a4-b4"), &turn);
        QVERIFY(!turn.exchanged);
        QCOMPARE(namesOf(turn.steps.at(0).blasts.at(0).hit), "a4 d4");
    }

    void aDealtBoardHasAMoveAndNoLine() {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const Size size{random.between(smallestSide, largestSide),
                            random.between(smallestSide, largestSide)};
            const Design design{.cells = Grid<Piece>(size, {Kind::Dealt}),
                                .colours = random.between(fewestColours, colourCount)};
            Turn opening;
            const Board board = boardOn(design, seed, &opening);
            QVERIFY(opening.steps.empty());
            QVERIFY(board.hasMove());
            for (const Piece piece : board.pieces())
                QVERIFY(piece.kind == Kind::Gem && static_cast<int>(piece.colour) < design.colours);
        }
    }

    void aCellHemmedInByEveryColourBorrowsAnother() {
        const Board board = boardOn({.cells = picture("r r ? y y/ x x b x x/ x x b x x/ x x x x x"),
                                     .colours = fewestColours});
        QVERIFY(board.at({2, 0}) == Piece(Kind::Gem, Colour::Green));
    }

    void aDesignsSeedReplacesTheGames() {
        QVERIFY(boardOn({.seed = 5}, 1) == boardOn({.seed = 5}, 2));
        QVERIFY(boardOn({}, 1).pieces() != boardOn({}, 2).pieces());
    }

    void aStuckBoardIsReshuffledWithTheSamePieces() {
        const Design design{.cells = picture("r y b g/ b g r y/ r y b g*/ b x r y")};
        QVERIFY(!boardOn(design).hasMove());
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Turn opening;
            const Game game = gameOn(design, seed, Progression::Flat, &opening);
            QVERIFY(opening.reshuffled && game.board().hasMove());
            QVERIFY(opening.after == game.board().pieces());
            QVERIFY(std::ranges::is_permutation(opening.after, design.cells));
            QVERIFY(boardOn({.cells = opening.after}).pieces() == opening.after);
        }
    }

    void gemsThatCannotMakeAMoveAreDealtAgain() {
        const Game game = gameOn({.cells = picture("# # # #/ # # # #/ # # # #/ r y b g")}, 0);
        QVERIFY(game.status() == Status::Playing && game.board().hasMove());
    }

    void aShapeThatAllowsNoMoveIsStuck() {
        const Design design{.cells = picture("r y # b/ b g # r/ # # # #/ r y # g")};
        const Game game = gameOn(design, 0);
        QVERIFY(game.status() == Status::Stuck);
        QVERIFY(game.board().pieces() == design.cells);
    }

    void aCollectGoalCountsBlastedGemsAndNoMoreThanItAsks() {
        Design design = puzzle("y* . . . ./ r* r . r y");
        design.goal = {.type = Goal::Type::Collect, .gems = {2, 2}};
        Game game = gameOn(design, 0);
        game.play(named("d4-c4"));
        QVERIFY(game.goalProgress() == Progress(3, 4));
        QCOMPARE(game.stillToCollect(Colour::Yellow), 1);
        QVERIFY(game.status() == Status::Stuck);
    }
};

SERPENTINE_TEST(GemsRulesTest)
#include "gems_rules_test.moc"

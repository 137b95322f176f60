#include "core/gems/board.h"
#include "core/gems/design_text.h"
#include "tests/core/gems/reference_rules.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

Piece randomPiece(int colours, Random& random) {
    constexpr std::array others{Kind::Empty, Kind::Hole,  Kind::Hole, Kind::Bomb,
                                Kind::Cross, Kind::Prism, Kind::Rock, Kind::Timer};
    Piece piece{random.below(5) == 0 ? random.pick(others) : Kind::Gem};
    if (piece.isGem())
        piece.colour = static_cast<Colour>(random.below(colours));
    if (piece.kind == Kind::Timer)
        piece.movesLeft =
            static_cast<std::uint8_t>(random.between(1, random.below(4) == 0 ? longestTimer : 6));
    return piece;
}

/// Anything at all, so lines, floating pieces and holes anywhere.
Design randomDesign(RuleSet rules, int largest, Random& random) {
    Design design{.cells = Grid<Piece>({random.between(smallestSide, largest),
                                        random.between(smallestSide, largest)}),
                  .rules = rules,
                  .colours = random.between(largest > 8 ? 5 : fewestColours, colourCount),
                  .refill = random.below(3) > 0};
    for (Piece& piece : design.cells)
        piece = randomPiece(design.colours, random);
    return design;
}

/// Does to a grid what a scene does with a step, and says whether it found what the step told it.
bool act(const Step& step, Grid<Piece>& cells) {
    bool sound = true;
    for (const auto& [cell, piece] : step.removed)
        sound &= std::exchange(cells[cell], {}).kind == piece.kind;
    for (const Blast& blast : step.blasts)
        for (const Cell cell : blast.hit)
            sound &= cells[cell].kind == Kind::Empty;
    for (const auto& [cell, piece] : step.created)
        sound &= std::exchange(cells[cell], piece).kind == Kind::Empty;
    for (const auto [from, to] : step.falls)
        sound &= std::exchange(cells[to], std::exchange(cells[from], {})).kind == Kind::Empty;
    for (const auto& [cell, piece] : step.dealt)
        sound &= std::exchange(cells[cell], piece).kind == Kind::Empty;
    return sound;
}

Grid<Piece> withoutCounts(Grid<Piece> cells) {
    for (Piece& piece : cells)
        piece.movesLeft = 0;
    return cells;
}

bool eventsExplain(const Turn& turn, std::int64_t points) {
    Grid<Piece> cells = turn.before;
    if (turn.exchanged)
        std::swap(cells[turn.move->from], cells[turn.move->to]);
    for (const Step& step : turn.steps) {
        if (!act(step, cells) || withoutCounts(cells) != withoutCounts(step.after))
            return false;
        points -= step.points;
    }
    return points == 0 && withoutCounts(cells) == withoutCounts(turn.after);
}

/// Plays at random on both, comparing all that can be seen. Notes the longest cascade.
void compare(const Design& design, int moves, Random& random, int& longestCascade) {
    const std::uint64_t seed = random.next();
    Turn turn;
    Board board(design, seed, &turn);
    ReferenceBoard reference(design, seed);
    QVERIFY(eventsExplain(turn, 0));
    for (int made = 0; made < moves; ++made) {
        QCOMPARE(pictureText(board.pieces()), pictureText(reference.cells()));
        const std::vector<Move> legal = reference.moves();
        QVERIFY(board.moves() == legal);
        QCOMPARE(board.hasMove(), !legal.empty());
        if (legal.empty())
            return;
        Move move = random.pick(legal);
        if (random.below(2) == 0)
            std::swap(move.from, move.to);
        Board silent = board;
        silent.play(move);
        const MoveResult result = board.play(move, &turn);
        QCOMPARE(result.points, reference.play(move));
        QVERIFY(eventsExplain(turn, result.points));
        QVERIFY(silent == board);
        longestCascade = std::max(longestCascade, result.longestCascade);
    }
}

} // namespace

class GemsReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEnginePlaysAsTheReferenceDoes_data() {
        QTest::addColumn<int>("rules");
        QTest::addColumn<int>("largest");
        QTest::addColumn<int>("games");
        for (int rules = 0; rules < std::ssize(ruleSetNames); ++rules) {
            QTest::addRow("%s, small", ruleSetNames[rules].data()) << rules << 8 << 250;
            QTest::addRow("%s, large", ruleSetNames[rules].data()) << rules << 16 << 40;
        }
    }

    void theEnginePlaysAsTheReferenceDoes() {
        QFETCH(int, rules);
        QFETCH(int, largest);
        QFETCH(int, games);
        Random random(static_cast<std::uint64_t>(rules + largest));
        int longestCascade = 0;
        for (int game = 0; game < games && !QTest::currentTestFailed(); ++game)
            compare(randomDesign(static_cast<RuleSet>(rules), largest, random), 15, random,
                    longestCascade);
        QVERIFY(longestCascade > 3);
    }

    void everyCascadeEndsWithThreeColoursOnTheLargestBoard() {
        Random random(7);
        for (const RuleSet rules : {RuleSet::None, RuleSet::Bombs, RuleSet::Full}) {
            Design design{.cells = Grid<Piece>({largestSide, largestSide}, {Kind::Dealt}),
                          .rules = rules,
                          .colours = fewestColours};
            design.cells = Board(design).pieces();
            int longestCascade = 0;
            compare(design, 10, random, longestCascade);
            QVERIFY(longestCascade >= 25);
            QVERIFY(longestCascade < 25 + design.cells.size().area() / 3);
        }
    }
};

SERPENTINE_TEST(GemsReferenceTest)
#include "gems_reference_test.moc"

#include "core/gems/formats/design_text.h"
#include "core/gems/rules/board.h"
#include "tests/core/gems/rules/reference_rules.h"
#include "tests/support/boards.h"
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

/// With many specials, so that some lie side by side.
void addLaterPieces(Design& design, Random& random) {
    constexpr std::array kinds{Kind::Crate,   Kind::Moss, Kind::Relic, Kind::Earth, Kind::Treasure,
                               Kind::TimeGem, Kind::Bomb, Kind::Bomb,  Kind::Cross, Kind::Cross};
    design.rulesVersion = 2;
    for (Piece& piece : design.cells) {
        if (random.below(6) == 0) {
            piece = {random.pick(kinds)};
            piece.colour = static_cast<Colour>(piece.isGem() ? random.below(design.colours) : 0);
            if (traitsOf(piece.kind).largestNumber > 0)
                piece.movesLeft = static_cast<std::uint8_t>(random.between(1, mostHits));
        }
        piece.chained = piece.isGem() && random.below(8) == 0;
        if (piece.kind != Kind::Hole && random.below(3) == 0)
            piece.ice = static_cast<std::uint8_t>(random.between(1, thickestIce));
    }
}

/// Anything at all, so lines, floating pieces and holes anywhere.
Design randomDesign(SpecialGems specials, int largest, Random& random) {
    Design design{.cells = Grid<Piece>({random.between(smallestSide, largest),
                                        random.between(smallestSide, largest)}),
                  .specials = specials,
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
            sound &= cells[cell].kind == Kind::Empty || cells[cell].kind == Kind::Relic ||
                     std::ranges::count(step.changed, cell, &PlacedPiece::cell) > 0;
    for (const auto& [cell, piece] : step.changed)
        sound &= std::exchange(cells[cell], piece) != piece;
    for (const auto& [cell, piece] : step.created)
        sound &= std::exchange(cells[cell], piece).kind == Kind::Empty;
    for (const auto [from, to] : step.falls)
        sound &= std::exchange(cells[to], std::exchange(cells[from], {})).kind == Kind::Empty;
    for (const auto& [cell, piece] : step.dealt)
        sound &= std::exchange(cells[cell], piece).kind == Kind::Empty;
    return sound;
}

/// A step lists neither timers that count down nor ice that cracks.
Grid<Piece> withoutCounts(Grid<Piece> cells) {
    for (Piece& piece : cells) {
        piece.movesLeft = piece.kind == Kind::Timer ? 0 : piece.movesLeft;
        piece.ice = 0;
    }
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
    Board board = boardOn(design, seed, &turn);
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
        QTest::addColumn<int>("specials");
        QTest::addColumn<int>("largest");
        QTest::addColumn<int>("games");
        QTest::addColumn<bool>("later");
        for (int rules = 0; rules < std::ssize(specialGemsNames); ++rules) {
            for (const bool later : {false, true}) {
                const char* name = specialGemsNames[rules].data();
                QTest::addRow("%s %d, small", name, 1 + later) << rules << 8 << 250 << later;
                QTest::addRow("%s %d, large", name, 1 + later) << rules << 16 << 40 << later;
            }
        }
    }

    void theEnginePlaysAsTheReferenceDoes() {
        QFETCH(int, specials);
        QFETCH(int, largest);
        QFETCH(int, games);
        QFETCH(bool, later);
        Random random(static_cast<std::uint64_t>(specials + largest));
        int longestCascade = 0;
        for (int game = 0;
             game < games / (suite::isSanitized ? 4 : 1) && !QTest::currentTestFailed(); ++game) {
            Design design = randomDesign(static_cast<SpecialGems>(specials), largest, random);
            if (later)
                addLaterPieces(design, random);
            compare(design, 15, random, longestCascade);
        }
        QVERIFY(longestCascade > 3);
    }

    void everyCascadeEndsWithThreeColoursOnTheLargestBoard() {
        Random random(7);
        for (const SpecialGems specials :
             {SpecialGems::None, SpecialGems::Bombs, SpecialGems::Full}) {
            Design design{.cells = Grid<Piece>({largestSide, largestSide}, {Kind::Dealt}),
                          .specials = specials,
                          .colours = fewestColours};
            if (specials == SpecialGems::Full)
                for (const Cell cell : design.cells.cells())
                    design.cells[cell].chained = cell.x == cell.y;
            design.cells = boardOn(design).pieces();
            int longestCascade = 0;
            compare(design, 10, random, longestCascade);
            QVERIFY(longestCascade >= 25);
            QVERIFY(longestCascade < 25 + design.cells.size().area() / 3);
        }
    }
};

SERPENTINE_TEST(GemsReferenceTest)
#include "gems_reference_test.moc"

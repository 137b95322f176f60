#include "core/gems/checks/lasting.h"
#include "core/gems/checks/problems.h"
#include "tests/core/gems/pictures.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;

namespace {

using AnyCells = engine::CellSet<largestSide>;

std::string namesIn(AnyCells cells) {
    std::vector<Cell> list;
    for (const int index : cells)
        list.push_back(AnyCells::cellAt(index));
    return namesOf(list);
}

Design stuckRelic() {
    return *parseDesign(projectFile("tests/data/gems/stuck-relic.gems"));
}

/// Holes and obstacles are so common that many a piece is walled in.
Design crowdedBoard(Random& random) {
    const std::vector<std::string> extras{"x",  "x",  "u",  "u", "c1", "c2", "m",
                                          "$",  "e1", "?&", ".", ".-", "?-", "x-",
                                          "u-", "r*", "y+", "@", "2",  "r*&"};
    Design design{.cells = Grid<Piece>({random.between(4, 7), random.between(4, 6)}),
                  .specials = static_cast<SpecialGems>(random.below(3)),
                  .colours = fewestColours,
                  .refill = random.below(3) > 0,
                  .rulesVersion = random.between(2, 3)};
    const std::array kinds{random.pick(extras), random.pick(extras), random.pick(extras)};
    const int holes = random.between(1, 4);
    for (Piece& piece : design.cells) {
        const int draw = random.below(12);
        piece = *parsePiece(draw < holes ? "#" : draw < holes + 3 ? random.pick(kinds) : "?");
    }
    return design;
}

/// Whether all that is said to last is still on the board.
bool stillHas(const Board& board, const Design& design, const Lasting& lasting) {
    const engine::Position<largestSide> drawn(design.cells);
    const engine::Position<largestSide> now(board.pieces());
    const auto keeps = [&](Kind kind) {
        return now.of(kind).count() >= (drawn.of(kind) & lasting.pieces).count();
    };
    return (lasting.ice - now.of(engine::Layer::Ice)).none() &&
           ((lasting.pieces & drawn.fixed()) - now.fixed()).none() && keeps(Kind::Relic) &&
           keeps(Kind::Rock) && board.pieceCount() >= lasting.pieces.count();
}

} // namespace

class GemsLastingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRelicOnRocksThatStayRulesOutTheGoal() {
        const std::vector<Problem> expected{
            {ProblemCode::TargetOutOfReach, {{0, 0}}, {static_cast<int>(Target::Relics)}}};
        QVERIFY(findProblems(stuckRelic()) == expected);
        Design withCrosses = stuckRelic();
        withCrosses.specials = SpecialGems::Full;
        QVERIFY(findProblems(withCrosses).empty());
    }

    void whatLastsIsNamed_data() {
        using enum SpecialGems;
        QTest::addColumn<QString>("rows");
        QTest::addColumn<SpecialGems>("specials");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("ice");
        const auto row = [](const char* name, const char* rows, SpecialGems specials,
                            const char* pieces, const char* ice = "") {
            QTest::newRow(name) << QString(rows) << specials << QString(pieces) << QString(ice);
        };
        row("a relic on a crate apart", "u # ? ? ?/c1 # ? ? ?", None, "a3 a4");
        row("a relic on a crate that is hit", "u # ? ? ?/c1 ? ? ? ?", None, "");
        row("a rock that is swapped away", "# # u # #/? ? x ? ?", None, "c4");
        row("a relic falls past a hole", "u # ? ? ?/# # ? ? ?/. # ? ? ?", None, "");
        row("a bomb reaches one cell", "x # ? ? ? ?/# # # # # #", Bombs, "a3");
        row("a bomb reaches a corner", "x # # # # #/# ? ? ? ? #", Bombs, "");
        row("no room to earn a special", "$ # ? ? ?", Full, "a4");
        row("a timer goes off by itself", "$ 3 # ? ? ?", None, "");
        row("ice in a pocket", "?- # ? ? ?", None, "a4", "a4");
        row("a prism takes a gem anywhere", "?- # ? ? ? @", None, "");
    }

    void whatLastsIsNamed() {
        QFETCH(QString, rows);
        QFETCH(SpecialGems, specials);
        QFETCH(QString, pieces);
        QFETCH(QString, ice);
        const Lasting lasting = lastingIn(puzzle(rows.toStdString(), specials));
        QCOMPARE(namesIn(lasting.pieces), pieces.toStdString());
        QCOMPARE(namesIn(lasting.ice), ice.toStdString());
    }

    void gemsThatCannotBeCollectedRuleOutTheGoal() {
        Design design = puzzle("r r b r b g");
        design.goal = {.type = Goal::Type::Collect, .gems = {3}};
        QVERIFY(findProblems(design).empty());
        design.goal.gems = {3, 0, 1};
        QCOMPARE(namesOf(findProblems(design).at(0).cells), "c4 e4");
    }

    void noGameRemovesWhatIsSaidToLast() {
        constexpr int boards = 3000;
        Random random(1);
        int tried = 0;
        for (int round = 0; round < boards; ++round) {
            const Design design = crowdedBoard(random);
            const Lasting lasting = lastingIn(design);
            if ((lasting.pieces | lasting.ice).none())
                continue;
            Game game = gameOn(design, random.next());
            while (game.status() == Status::Playing && game.movesMade() < 60) {
                const std::vector<Move> moves = game.board().moves();
                game.play(random.pick(moves));
            }
            QVERIFY2(stillHas(game.board(), design, lasting), designText(design).c_str());
            tried += game.movesMade() > 0 ? 1 : 0;
        }
        QVERIFY(tried > boards / 10);
    }

    void noShippedBoardIsAccused() {
        for (const char* folder : {"puzzles", "journey", "challenges"})
            for (const auto& [name, design] : shippedBoards(folder))
                QVERIFY2(std::ranges::none_of(findProblems(design), rulesOutTheGoal), name.c_str());
    }
};

SERPENTINE_TEST(GemsLastingTest)
#include "gems_lasting_test.moc"

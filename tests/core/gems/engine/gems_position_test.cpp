#include "core/gems/engine/engine.h"
#include "core/gems/engine/packer.h"
#include "tests/core/gems/pictures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::gems;
using namespace serpentine::gems::engine;

namespace {

using Set = SmallEngine::Set;

Set onlyCell(int x, int y) {
    return Set::only(Set::indexOf({x, y}));
}

Grid<Piece> randomPieces(Random& random, int side) {
    Grid<Piece> pieces({side, side});
    // Few kinds at a time, so that the packer has to use each of its widths.
    const std::array kinds{Kind::Empty, Kind::Gem, random.pick(markedKinds),
                           random.pick(markedKinds)};
    for (Piece& piece : pieces) {
        piece.kind = random.pick(kinds);
        if (piece.isGem())
            piece.colour = static_cast<Colour>(random.below(colourCount));
        if (const int largest = traitsOf(piece.kind).largestNumber; largest > 0)
            piece.movesLeft = static_cast<std::uint8_t>(random.between(1, largest));
    }
    return pieces;
}

template <int Side>
void checkRandomPositions() {
    Random random(Side);
    for (int round = 0; round < 100; ++round) {
        const Grid<Piece> pieces = randomPieces(random, Side);
        Position<Side> position(pieces);
        for (const Cell place : pieces.cells())
            QVERIFY(position.at(CellSet<Side>::indexOf(place)) == pieces[place]);
        if (round % 2 == 0)
            for (const Layer layer : std::span(allLayers).first(random.between(1, 3)))
                position.cover(layer, position.gemsOf(Colour::Blue));
        QVERIFY(position.isConsistent());

        const Packer<Side> packer(position, CellSet<Side>::columns(0, Side), SpecialGems::None);
        Position<Side> unpacked = position;
        position.exchange(0, 1);
        position.uncover(Layer::Chain, CellSet<Side>::row(0));
        std::vector<Word> key;
        packer.pack(position, [&key](Word word) { key.push_back(word); });
        QCOMPARE(key.size(), packer.keyLength());
        Position<Side> reverted = unpacked;
        packer.unpack(key.data(), unpacked);
        reverted.revertTo(position);
        QVERIFY(unpacked == position && reverted == position);
    }
}

/// Lets each piece drop cell by cell, and returns where those that moved came to rest.
template <int Side>
CellSet<Side> dropOneByOne(Grid<Piece>& pieces) {
    CellSet<Side> landed;
    for (int x = 0; x < Side; ++x) {
        for (int y = Side - 1; y >= 0; --y) {
            Cell at{x, y};
            while (pieces[at].isPresent() && !pieces[at].isFixed() && at.y + 1 < Side &&
                   !pieces[Cell(x, at.y + 1)].isPresent()) {
                std::swap(pieces[at], pieces[Cell(x, at.y + 1)]);
                ++at.y;
            }
            landed.flipIf(CellSet<Side>::indexOf(at), at.y != y);
        }
    }
    return landed;
}

template <int Side>
void checkRandomFalls() {
    Random random(Side);
    const Gravity<Side> gravity(CellSet<Side>::columns(0, Side));
    for (int round = 0; round < 500; ++round) {
        Grid<Piece> pieces = randomPieces(random, Side);
        for (const int emptyTenths = random.below(10); Piece& piece : pieces)
            piece = random.below(10) < emptyTenths ? Piece{} : piece;
        Position<Side> position(pieces);
        const CellSet<Side> landed = gravity.settle(position);
        QVERIFY(landed == dropOneByOne<Side>(pieces));
        QVERIFY(position == Position<Side>(pieces));
    }
}

} // namespace

class GemsPositionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPieceSurvivesStoringAndPacking() {
        checkRandomPositions<8>();
        checkRandomPositions<largestSide>();
    }

    void leapsEndWhereFallingCellByCellDoes() {
        checkRandomFalls<8>();
        checkRandomFalls<largestSide>();
    }

    void planesThatDisagreeAreNoticed() {
        const Position<8> sound(picture("r x 5 ."));
        QVERIFY(sound.isConsistent());
        const auto isConsistentWith = [&](Kind kind, int x) {
            Position<8> position = sound;
            position.mark(kind, onlyCell(x, 3));
            return position.isConsistent();
        };
        QVERIFY(isConsistentWith(Kind::Bomb, 0));
        QVERIFY(!isConsistentWith(Kind::Rock, 0));
        QVERIFY(!isConsistentWith(Kind::Bomb, 1));
        QVERIFY(!isConsistentWith(Kind::Rock, 2));
        Position<8> holdingNothing = sound;
        holdingNothing.cover(Layer::Chain, onlyCell(3, 3));
        QVERIFY(!holdingNothing.isConsistent());
    }
};

SERPENTINE_TEST(GemsPositionTest)
#include "gems_position_test.moc"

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

        Packer<Side> packer(position);
        Position<Side> unpacked = position;
        position.exchange(0, 1);
        position.uncover(Layer::Chain, CellSet<Side>::row(0));
        const auto packed = packer.pack(position);
        QCOMPARE(packed.size(), packer.planeCount());
        packer.unpack(packed.begin(), unpacked);
        QVERIFY(unpacked == position);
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

#include "core/gems/checks/lasting.h"

#include "core/gems/engine/position.h"
#include "core/gems/rules/rules.h"

#include <algorithm>

namespace serpentine::gems {
namespace {

using Cells = engine::CellSet<largestSide>;

/// The first cell of each run of `length` cells in the direction (Dx, Dy).
template <int Dx, int Dy>
Cells runStarts(Cells cells, int length) {
    for (; length > 1; --length)
        cells &= cells.seenAt<Dx, Dy>();
    return cells;
}

/// The cells that lie in a run of at least `length`.
template <int Dx, int Dy>
Cells runs(Cells cells, int length) {
    Cells covered = runStarts<Dx, Dy>(cells, length);
    for (; length > 1; --length)
        covered |= covered.moved<Dx, Dy>();
    return covered;
}

Cells runsEitherWay(Cells cells, int length) {
    return runs<1, 0>(cells, length) | runs<0, 1>(cells, length);
}

/// The cells where a gem that arrives by a step of (Dx, Dy) could complete a line.
template <int Dx, int Dy>
Cells completedBy(Cells gems) {
    const Cells left = gems.seenAt<Dy, Dx>();
    const Cells right = gems.seenAt<-Dy, -Dx>();
    const Cells ahead = gems.seenAt<Dx, Dy>();
    return gems.moved<Dx, Dy>() &
           ((ahead & ahead.seenAt<Dx, Dy>()) | (left & left.seenAt<Dy, Dx>()) |
            (right & right.seenAt<-Dy, -Dx>()) | (left & right));
}

Cells rowsAndColumnsOf(Cells cells) {
    Cells area;
    for (int line = 0; line < largestSide; ++line)
        for (const Cells whole : {Cells::row(line), Cells::columns(line, line + 1)})
            area |= whole.keptIf((whole & cells).any());
    return area;
}

/// Everything that might ever happen on a board, overestimated. Each set starts with what is drawn,
/// and the rules add to the sets until none grows.
class Possibilities {
public:
    explicit Possibilities(const Design& design)
        : drawn_(design.cells), specials_(design.specials), refills_(design.refill),
          combos_(oldestRulesFor(design).combos) {
        for (const Cell cell : design.cells.cells()) {
            open_.flipIf(Cells::indexOf(cell), design.cells[cell].kind != Kind::Hole);
            dealt_.flipIf(Cells::indexOf(cell), design.cells[cell].kind == Kind::Dealt);
        }
        for (int colour = 0; colour < colourCount && !refills_; ++colour)
            mostAlike_ =
                std::max(mostAlike_, (drawn_.gemsOf(static_cast<Colour>(colour)) | dealt_).count());
        may_ = {.gems = drawn_.gems() | dealt_,
                .bombs = drawn_.of(Kind::Bomb),
                .crosses = drawn_.crosses(),
                .prisms = drawn_.prisms(),
                .timers = drawn_.timers(),
                .rocks = drawn_.rocks(),
                .relics = drawn_.of(Kind::Relic),
                .moss = drawn_.of(Kind::Moss),
                .empty = open_ - drawn_.occupied() - dealt_};
        for (Sets before; before != may_;) {
            before = may_;
            makeLines();
            setOffSpecials();
            remove();
            move();
        }
    }

    Lasting lasting() const {
        const Cells gems = (drawn_.gems() | dealt_) - drawn_.fixed();
        const Cells mossTaken = may_.moss & hit();
        return {(drawn_.fixed() - loose()) | (gems - leadingTo(struckGems() | mossTaken)) |
                    (drawn_.rocks() - leadingTo(may_.struckRocks | may_.blasted)) |
                    (drawn_.of(Kind::Relic) - leadingTo(exits())),
                drawn_.of(engine::Layer::Ice) - may_.cleared};
    }

private:
    /// The cells that may at some time hold each thing, or see each event.
    struct Sets {
        Cells gems, bombs, crosses, prisms, timers, rocks, relics, moss, empty;
        Cells matched;     ///< A line or a prism takes a gem there.
        Cells blasted;     ///< Any piece there is hit.
        Cells struckRocks; ///< A prism takes a rock there.
        Cells cleared;     ///< A piece is removed there.
        Cells across;      ///< It is swapped with the cell to its right,
        Cells down;        ///< or with the one below.

        friend bool operator==(const Sets&, const Sets&) = default;
    };

    Cells exits() const { return open_ - open_.everythingAbove(); }
    Cells struckGems() const { return may_.matched | (may_.blasted & may_.gems); }
    Cells hit() const { return may_.blasted | may_.matched.neighbours(); }
    /// The cells that are not held for ever by a fixed piece.
    Cells loose() const { return open_ - (drawn_.fixed() - may_.cleared); }
    bool canLineUp(int gems) const { return refills_ || mostAlike_ >= gems; }

    /// The next cell of the board below each of these, or above it, past any holes.
    template <int Dy>
    Cells nextOpen(Cells cells) const {
        Cells found;
        for (; cells.any(); cells -= open_) {
            cells = cells.moved<0, Dy>();
            found |= cells & open_;
        }
        return found;
    }

    /// Where the pieces in these cells may be after one swap.
    Cells swapped(Cells cells) const {
        return (cells & may_.across).moved<1, 0>() | (cells.moved<-1, 0>() & may_.across) |
               (cells & may_.down).moved<0, 1>() | (cells.moved<0, -1>() & may_.down);
    }

    /// The cells from which a piece may get to one of these, by swaps and falls.
    Cells leadingTo(Cells cells) const {
        for (Cells before; before != cells;) {
            before = cells;
            cells |= swapped(cells) | (nextOpen<-1>(cells & may_.empty) & loose());
        }
        return cells;
    }

    void makeLines() {
        const Cells gems = may_.gems.keptIf(canLineUp(3));
        may_.matched |= runsEitherWay(gems, 3);
        may_.across |= (completedBy<1, 0>(gems).seenAt<1, 0>() | completedBy<-1, 0>(gems)) &
                       runStarts<1, 0>(loose(), 2);
        may_.down |= (completedBy<0, 1>(gems).seenAt<0, 1>() | completedBy<0, -1>(gems)) &
                     runStarts<0, 1>(loose(), 2);
        if (specials_ == SpecialGems::None)
            return;
        may_.bombs |= runsEitherWay(gems, 4).keptIf(canLineUp(4));
        if (!canLineUp(5))
            return;
        may_.prisms |= runsEitherWay(gems, 5);
        (specials_ == SpecialGems::Full ? may_.crosses : may_.bombs) |=
            runs<1, 0>(gems, 3) & runs<0, 1>(gems, 3);
    }

    void setOffSpecials() {
        const Cells specialGems = may_.bombs | may_.crosses;
        const Cells combined = runsEitherWay(specialGems & loose(), 2).keptIf(combos_);
        may_.blasted |= ((may_.bombs & struckGems()) | may_.timers | combined.grown()).grown() |
                        rowsAndColumnsOf(may_.crosses & struckGems());
        // The widest blasts are taken to reach everything.
        if ((combined & may_.crosses).any())
            may_.blasted = open_;

        const Cells partners = may_.prisms.neighbours() & loose();
        const bool isFull = specials_ == SpecialGems::Full;
        if (isFull && (partners & (may_.prisms | specialGems)).any())
            may_.blasted = open_;
        if ((partners & may_.gems).any() || (isFull && (may_.prisms & may_.blasted).any()))
            may_.matched |= may_.gems;
        if ((partners & may_.rocks).any())
            may_.struckRocks |= may_.rocks;
    }

    void remove() {
        may_.moss |= may_.moss.neighbours() & may_.gems;
        const Cells walls = (drawn_.fixed() - drawn_.of(engine::Layer::Chain)) | may_.moss;
        may_.cleared |= struckGems() | (walls & hit()) | may_.timers | may_.prisms |
                        may_.struckRocks | (may_.rocks & may_.blasted) | (may_.relics & exits());
        may_.empty |= may_.cleared;
    }

    void move() {
        may_.empty |= swapped(may_.empty) | (nextOpen<-1>(may_.empty) & loose());
        for (Cells* kind : {&may_.gems, &may_.bombs, &may_.crosses, &may_.prisms, &may_.timers,
                            &may_.rocks, &may_.relics})
            *kind |= swapped(*kind) | (nextOpen<1>(*kind & loose()) & may_.empty);
        may_.gems |= may_.empty.keptIf(refills_);
    }

    engine::Position<largestSide> drawn_;
    SpecialGems specials_;
    bool refills_;
    bool combos_;
    Cells open_;
    Cells dealt_;
    int mostAlike_ = 0; ///< The most gems that one colour can have, without refill.
    Sets may_;
};

} // namespace

Lasting lastingIn(const Design& design) {
    return Possibilities(design).lasting();
}

} // namespace serpentine::gems

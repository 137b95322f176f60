#pragma once

#include "core/base/grid.h"
#include "core/gems/engine/cell_set.h"
#include "core/gems/rules/target.h"

#include <span>
#include <utility>

namespace serpentine::gems::engine {

/// Something that belongs to a cell, and stays there while pieces come and go.
enum class Layer : std::uint8_t {
    Ice,
    ThickIce, ///< A second layer, on the first.
    Chain,    ///< The cell's gem can be matched, but does not fall and cannot be swapped.
};

inline constexpr auto allLayers = std::to_array({Layer::Ice, Layer::ThickIce, Layer::Chain});

constexpr bool isMarked(const KindTraits& traits) {
    return traits.body != KindTraits::Body::None && traits.kind != Kind::Gem;
}

/// Every kind of piece but the plain gem.
inline constexpr auto markedKinds = [] {
    std::array<Kind, std::ranges::count_if(pieceKinds, isMarked)> kinds{};
    for (auto next = kinds.begin(); const KindTraits& traits : pieceKinds)
        if (isMarked(traits))
            *next++ = traits.kind;
    return kinds;
}();

/// Unrolled, so that each kind is a constant and its traits are looked up at compile time.
template <typename Visit>
constexpr void forEachMarkedKind(Visit visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (visit(std::integral_constant<Kind, markedKinds[Index]>()), ...);
    }(std::make_index_sequence<markedKinds.size()>());
}

/// As `forEachMarkedKind`, but skips the kinds added after rules version 1 unless `later` is set.
template <typename Visit>
constexpr void forEachKindInPlay(bool later, Visit visit) {
    forEachMarkedKind([&](auto kind) {
        if constexpr (traitsOf(decltype(kind)::value).since == 1)
            visit(kind);
    });
    if (later)
        forEachMarkedKind([&](auto kind) {
            if constexpr (traitsOf(decltype(kind)::value).since > 1)
                visit(kind);
        });
}

/// Which piece is where, sliced into bit planes so that one operation acts on the whole board.
///
///     three planes     a gem's colour plus one, in binary; 0 for anything else
///     one              the marked pieces, which are all but the plain gems
///     one for each     marked kind
///     one for each     layer
///     the rest         a piece's number, in binary
///
/// A change to plain gems alone touches only the first three planes. A position with only version 1
/// pieces never touches the planes of newer kinds, so adding kinds does not slow it down.
template <int Side>
class Position {
public:
    using Set = CellSet<Side>;
    static constexpr int colourPlanes = 3;
    static constexpr int digitPlanes = std::bit_width(static_cast<unsigned>(
        std::ranges::max(table::column(pieceKinds, &KindTraits::largestNumber))));

    Position() = default;

    /// Holes and cells that are still to be dealt are empty here.
    explicit Position(const Grid<Piece>& pieces) {
        for (const Cell cell : pieces.cells())
            add(Set::indexOf(cell), pieces[cell]);
    }

    friend bool operator==(const Position&, const Position&) = default;

    /// The pieces of one of the `markedKinds`.
    Set of(Kind kind) const { return planes_[planeOf(kind)]; }
    Set of(Layer layer) const { return planes_[planeOf(layer)]; }
    Set of(Target target) const {
        const Piece sample = traitsOf(target).sample;
        return sample.isPresent() ? of(sample.kind)
                                  : of(sample.chained ? Layer::Chain : Layer::Ice);
    }

    /// Whether the position has, or has had, a layer or a piece added after rules version 1.
    bool hasLaterPieces() const { return later_; }

    Set gems() const { return planes_[0] | planes_[1] | planes_[2]; }
    Set marked() const { return planes_[markedPlane]; }
    Set occupied() const { return gems() | marked(); }
    Set plainGems() const { return gems() - marked(); }
    Set squareBlasters() const { return of(Kind::Bomb) | timers(); }
    Set crosses() const { return of(Kind::Cross); }
    Set prisms() const { return of(Kind::Prism); }
    Set rocks() const { return of(Kind::Rock); }
    Set timers() const { return of(Kind::Timer); }
    Set specialGems() const { return of(Kind::Bomb) | crosses(); }
    /// The pieces that can remove others when they go off.
    Set explosives() const { return squareBlasters() | crosses() | prisms(); }

    /// The pieces that do not fall and cannot be swapped.
    Set fixed() const {
        if (!later_)
            return {};
        Set pieces = of(Layer::Chain);
        forEachMarkedKind([&](auto kind) {
            if (traitsOf(kind).fixed)
                pieces |= of(kind);
        });
        return pieces;
    }

    /// Nothing is left: no piece, and no ice.
    bool isCleared() const { return (occupied() | of(Layer::Ice)).none(); }

    Set gemsOf(Colour colour) const {
        Set alike = gems();
        for (int plane = 0; plane < colourPlanes; ++plane)
            alike = bit(codeOf(colour), plane) ? alike & planes_[plane] : alike - planes_[plane];
        return alike;
    }

    /// The gems that have the same colour as their neighbour at (Dx, Dy).
    template <int Dx, int Dy>
    Set alike() const {
        return gems() - ((planes_[0] ^ planes_[0].template seenAt<Dx, Dy>()) |
                         (planes_[1] ^ planes_[1].template seenAt<Dx, Dy>()) |
                         (planes_[2] ^ planes_[2].template seenAt<Dx, Dy>()));
    }

    /// The piece alone, without the layers of its cell.
    Piece at(int index) const {
        const unsigned code = number(index, 0, colourPlanes);
        Piece piece = code > 0 ? Piece{Kind::Gem, static_cast<Colour>(code - 1)} : Piece{};
        if (!marked().has(index))
            return piece;
        forEachKindInPlay(
            later_, [&](auto kind) { piece.kind = of(kind).has(index) ? kind() : piece.kind; });
        if (numbered_)
            piece.movesLeft = static_cast<std::uint8_t>(number(index, firstDigit, planeCount));
        return piece;
    }

    Piece withLayersAt(int index) const {
        Piece piece = at(index);
        piece.chained = of(Layer::Chain).has(index);
        piece.ice = of(Layer::ThickIce).has(index) ? thickestIce : of(Layer::Ice).has(index);
        return piece;
    }

    /// The sum of the hits that these pieces can still take. Each must have at most `mostHits`.
    int hitsLeft(Set pieces) const {
        static_assert(mostHits < 4);
        return (pieces & planes_[firstDigit]).count() +
               2 * (pieces & planes_[firstDigit + 1]).count();
    }

    /// The cell must be empty.
    void addGem(int index, Colour colour) {
        planes_[0].flipIf(index, bit(codeOf(colour), 0));
        planes_[1].flipIf(index, bit(codeOf(colour), 1));
        planes_[2].flipIf(index, bit(codeOf(colour), 2));
    }

    /// The cell must hold a gem, which keeps its kind.
    void recolour(int index, Colour colour) {
        for (int plane = 0; plane < colourPlanes; ++plane)
            planes_[plane] -= Set::only(index);
        addGem(index, colour);
    }

    /// Sets the kind of these cells. A coloured kind needs gems there; a colourless one, no gems.
    void mark(Kind kind, Set cells) {
        if (cells.none())
            return;
        later_ = later_ || traitsOf(kind).since > 1;
        forEachKindInPlay(later_, [&](auto other) { planes_[planeOf(other)] -= cells; });
        planes_[planeOf(kind)] |= cells;
        planes_[markedPlane] |= cells;
    }

    /// Turns gems into special ones of the same colour, and fills empty cells with prisms.
    void promote(Set bombs, Set crosses, Set prisms) {
        mark(Kind::Bomb, bombs);
        mark(Kind::Cross, crosses);
        mark(Kind::Prism, prisms);
    }

    void cover(Layer layer, Set cells) {
        later_ = later_ || cells.any();
        planes_[planeOf(layer)] |= cells;
    }
    void uncover(Layer layer, Set cells) { planes_[planeOf(layer)] -= cells; }

    void remove(Set cells) {
        changePieces(cells, [cells](Set& plane) { plane -= cells; });
    }

    void exchange(int a, int b) {
        const Set pair = Set::only(a) | Set::only(b);
        changePieces(
            pair, [a, b, pair](Set& plane) { plane ^= pair.keptIf(plane.has(a) != plane.has(b)); });
    }

    /// Moves these pieces down, into cells that are empty or that they leave.
    template <int Rows>
    void lower(Set cells) {
        changePieces(cells, [cells](Set& plane) {
            plane = (plane - cells) | (plane & cells).template moved<0, Rows>();
        });
    }

    /// Takes one move off every timer, and returns those that have none left.
    Set countDown() { return numbered_ && timers().any() ? countDown(timers()) : Set{}; }

    /// Takes one off the numbers of these pieces, and returns those that reach zero.
    Set countDown(Set pieces) {
        Set borrow = pieces;
        Set running;
        for (Set& digit : digits()) {
            digit ^= borrow;
            borrow &= digit;
            running |= digit;
        }
        return pieces - running;
    }

    /// The planes of the colours and of the numbers, for a search to store and restore.
    auto colours() { return std::span(planes_).template first<colourPlanes>(); }
    auto colours() const { return std::span(planes_).template first<colourPlanes>(); }
    auto digits() { return std::span(planes_).template last<digitPlanes>(); }
    auto digits() const { return std::span(planes_).template last<digitPlanes>(); }

    /// Makes `piecesOf(kind)` the pieces of each marked kind, and leaves colours and numbers alone.
    template <typename PiecesOf>
    void markAll(PiecesOf piecesOf) {
        Set all;
        forEachKindInPlay(later_,
                          [&](auto kind) { all |= planes_[planeOf(kind)] = piecesOf(kind); });
        planes_[markedPlane] = all;
    }

    /// As assignment, for two positions of one game without refill: it skips the unused planes.
    void revertTo(const Position& earlier) {
        const auto copy = [&](int plane) { planes_[plane] = earlier.planes_[plane]; };
        for (int plane = 0; plane <= markedPlane; ++plane)
            copy(plane);
        forEachKindInPlay(later_, [&](auto kind) { copy(planeOf(kind)); });
        if (later_)
            for (const Layer layer : allLayers)
                copy(planeOf(layer));
        if (numbered_)
            for (int plane = firstDigit; plane < planeCount; ++plane)
                copy(plane);
    }

    /// Whether the planes agree with each other. The engine asserts it after every step.
    bool isConsistent() const {
        Set seen;
        Set numbered;
        Set wrong = (of(Layer::Chain) - gems()) | (of(Layer::ThickIce) - of(Layer::Ice));
        for (const Kind kind : markedKinds) {
            wrong |= of(kind) & seen;
            wrong |= Piece{kind}.isGem() ? of(kind) - gems() : of(kind) & gems();
            seen |= of(kind);
            numbered |= traitsOf(kind).largestNumber > 0 ? of(kind) : Set{};
        }
        for (const Set& digit : digits())
            wrong |= digit - numbered;
        return wrong.none() && seen == marked() && (numbered_ || numbered.none());
    }

private:
    static constexpr int markedPlane = colourPlanes;
    static constexpr int firstKind = markedPlane + 1;
    static constexpr int firstLayer = firstKind + std::ssize(markedKinds);
    static constexpr int firstDigit = firstLayer + std::ssize(allLayers);
    static constexpr int planeCount = firstDigit + digitPlanes;

    static constexpr auto kindPlanes = [] {
        std::array<int, pieceKinds.size()> planes{};
        for (int plane = firstKind; const Kind kind : markedKinds)
            planes[static_cast<std::size_t>(kind)] = plane++;
        return planes;
    }();

    static constexpr int planeOf(Kind kind) { return table::rowOf(kindPlanes, kind); }
    static constexpr int planeOf(Layer layer) { return firstLayer + static_cast<int>(layer); }
    static constexpr unsigned codeOf(Colour colour) { return static_cast<unsigned>(colour) + 1; }
    static constexpr bool bit(unsigned value, int place) { return (value >> place) & 1U; }

    unsigned number(int index, int firstPlane, int endPlane) const {
        unsigned value = 0;
        for (int plane = firstPlane; plane < endPlane; ++plane)
            value |= unsigned{planes_[plane].has(index)} << (plane - firstPlane);
        return value;
    }

    void add(int index, Piece piece) {
        const KindTraits& traits = traitsOf(piece.kind);
        if (piece.chained && piece.canBeChained())
            cover(Layer::Chain, Set::only(index));
        if (piece.ice > 0 && piece.kind != Kind::Hole) {
            cover(Layer::Ice, Set::only(index));
            cover(Layer::ThickIce, piece.ice > 1 ? Set::only(index) : Set{});
        }
        if (piece.isGem())
            addGem(index, piece.colour);
        if (isMarked(traits))
            mark(piece.kind, Set::only(index));
        if (traits.largestNumber == 0)
            return;
        numbered_ = true;
        for (int digit = 0; digit < digitPlanes; ++digit)
            planes_[firstDigit + digit].flipIf(index, bit(piece.movesLeft, digit));
    }

    // Spelt out, because a loop here is not unrolled at -O2 and this is the engine's hottest code.
    template <typename Change>
    void changePieces(Set cells, Change change) {
        change(planes_[0]);
        change(planes_[1]);
        change(planes_[2]);
        if ((cells & marked()).none())
            return;
        change(planes_[markedPlane]);
        forEachKindInPlay(later_, [&](auto kind) { change(planes_[planeOf(kind)]); });
        if (numbered_)
            for (int plane = firstDigit; plane < planeCount; ++plane)
                change(planes_[plane]);
    }

    std::array<Set, planeCount> planes_{};
    bool numbered_ = false;
    bool later_ = false;
};

} // namespace serpentine::gems::engine

#pragma once

#include "core/base/grid.h"
#include "core/gems/engine/cell_set.h"
#include "core/gems/piece.h"

#include <span>

namespace serpentine::gems::engine {

/// Which piece is where, sliced into bit planes so that one operation acts on the whole board.
///
///     planes 0 to 2    a gem's colour plus one; 0 for anything else
///     planes 3 and 4   the `square` and `line` marks:  neither  square  line   both
///                      with a colour                   gem      bomb    cross
///                      without                         empty    timer   rock   prism
///     planes 5 to 11   a timer's moves left, in binary; untouched on a board without timers
template <int Side>
class Position {
public:
    using Set = CellSet<Side>;

    Position() = default;

    /// Holes and cells that are still to be dealt are empty here.
    explicit Position(const Grid<Piece>& pieces) {
        for (const Cell cell : pieces.cells()) {
            add(Set::indexOf(cell), pieces[cell]);
            timed_ = timed_ || pieces[cell].kind == Kind::Timer;
        }
    }

    friend bool operator==(const Position&, const Position&) = default;

    Set gems() const { return planes_[0] | planes_[1] | planes_[2]; }
    Set occupied() const { return gems() | marked(); }
    Set plainGems() const { return gems() - marked(); }
    /// Bomb gems and timers.
    Set squareBlasters() const { return planes_[squareMark] - planes_[lineMark]; }
    Set crosses() const { return planes_[lineMark] & gems(); }
    Set prisms() const { return planes_[squareMark] & planes_[lineMark]; }
    Set rocks() const { return planes_[lineMark] - planes_[squareMark] - gems(); }
    Set timers() const { return squareBlasters() - gems(); }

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

    Piece at(int index) const {
        constexpr std::array coloured{Kind::Gem, Kind::Bomb, Kind::Cross};
        constexpr std::array colourless{Kind::Empty, Kind::Timer, Kind::Rock, Kind::Prism};
        const unsigned marks = number(index, squareMark, firstDigit);
        if (const unsigned code = number(index, 0, colourPlanes); code > 0)
            return {coloured[marks], static_cast<Colour>(code - 1)};
        return {.kind = colourless[marks],
                .movesLeft = static_cast<std::uint8_t>(number(index, firstDigit, planeCount))};
    }

    /// The cell must be empty.
    void addGem(int index, Colour colour) {
        planes_[0].flipIf(index, bit(codeOf(colour), 0));
        planes_[1].flipIf(index, bit(codeOf(colour), 1));
        planes_[2].flipIf(index, bit(codeOf(colour), 2));
    }

    /// Turns gems into special ones of the same colour, and fills empty cells with prisms.
    void promote(Set bombs, Set crosses, Set prisms) {
        planes_[squareMark] = (planes_[squareMark] - crosses) | bombs | prisms;
        planes_[lineMark] = (planes_[lineMark] - bombs) | crosses | prisms;
    }

    void remove(Set cells) {
        changePlanes([cells](Set& plane) { plane -= cells; });
    }

    void exchange(int a, int b) {
        changePlanes([a, b](Set& plane) {
            const bool differ = plane.has(a) != plane.has(b);
            plane.flipIf(a, differ);
            plane.flipIf(b, differ);
        });
    }

    /// Moves these pieces one row down, into cells that are empty or that they leave.
    void lower(Set cells) {
        changePlanes([cells](Set& plane) {
            plane = (plane - cells) | (plane & cells).template moved<0, 1>();
        });
    }

    /// Takes one move off every timer, and returns those that have none left.
    Set countDown() {
        if (!timed_)
            return {};
        Set borrow = timers();
        Set running;
        for (Set& digit : std::span(planes_).subspan(firstDigit)) {
            digit ^= borrow;
            borrow &= digit;
            running |= digit;
        }
        return timers() - running;
    }

    /// All that tells this position from others of the same game, for a search to store.
    std::span<Set> planes() { return std::span(planes_).first(timed_ ? planeCount : firstDigit); }

private:
    static constexpr int colourPlanes = 3;
    static constexpr int squareMark = 3;
    static constexpr int lineMark = 4;
    static constexpr int firstDigit = 5;
    static constexpr int planeCount = firstDigit + std::bit_width(unsigned{longestTimer});

    static constexpr unsigned codeOf(Colour colour) { return static_cast<unsigned>(colour) + 1; }
    static constexpr bool bit(unsigned value, int place) { return (value >> place) & 1U; }

    Set marked() const { return planes_[squareMark] | planes_[lineMark]; }

    unsigned number(int index, int firstPlane, int endPlane) const {
        unsigned value = 0;
        for (int plane = firstPlane; plane < endPlane; ++plane)
            value |= unsigned{planes_[plane].has(index)} << (plane - firstPlane);
        return value;
    }

    void add(int index, Piece piece) {
        const Kind kind = piece.kind;
        if (piece.isGem())
            addGem(index, piece.colour);
        planes_[squareMark].flipIf(index, kind == Kind::Bomb || kind == Kind::Timer ||
                                              kind == Kind::Prism);
        planes_[lineMark].flipIf(index,
                                 kind == Kind::Cross || kind == Kind::Rock || kind == Kind::Prism);
        for (int plane = firstDigit; plane < planeCount; ++plane)
            planes_[plane].flipIf(index,
                                  kind == Kind::Timer && bit(piece.movesLeft, plane - firstDigit));
    }

    // Spelt out, because a loop here is not unrolled at -O2 and this is the engine's hottest code.
    template <typename Change>
    void changePlanes(Change change) {
        change(planes_[0]);
        change(planes_[1]);
        change(planes_[2]);
        change(planes_[squareMark]);
        change(planes_[lineMark]);
        if (timed_)
            for (int plane = firstDigit; plane < planeCount; ++plane)
                change(planes_[plane]);
    }

    std::array<Set, planeCount> planes_{};
    bool timed_ = false;
};

} // namespace serpentine::gems::engine

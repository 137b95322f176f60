#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/move.h"

#include <algorithm>

namespace serpentine::gems::engine {

/// A move as two indices into a CellSet; `first` is the left or the upper one.
template <int Side>
struct Swap {
    int first = 0;
    int second = 0;

    static Swap of(Move move) {
        const int from = CellSet<Side>::indexOf(move.from);
        const int to = CellSet<Side>::indexOf(move.to);
        return {std::min(from, to), std::max(from, to)};
    }
    Move move() const { return {CellSet<Side>::cellAt(first), CellSet<Side>::cellAt(second)}; }
};

/// Every legal swap of a position that has no line: those across in reading order, then those down.
template <int Side>
class Swaps {
public:
    using Set = CellSet<Side>;

    /// With `combos`, any two special gems can be swapped too.
    Swaps(const Position<Side>& position, Set open, bool combos = false) {
        const Likeness likeness{position.template alike<1, 0>(), position.template alike<2, 0>(),
                                position.template alike<0, 1>(), position.template alike<0, 2>(),
                                position.template alike<1, 1>(), position.template alike<-1, 1>()};
        open -= position.fixed();
        across_ = legal<1, 0>(position, likeness, open);
        down_ = legal<0, 1>(position, likeness, open);
        if (combos) {
            const Set specials = position.specialGems() & open;
            across_ |= specials & specials.template seenAt<1, 0>();
            down_ |= specials & specials.template seenAt<0, 1>();
        }
    }

    bool any() const { return (across_ | down_).any(); }
    int size() const { return across_.count() + down_.count(); }

    bool has(Swap<Side> swap) const {
        return (swap.second == swap.first + 1 ? across_ : down_).has(swap.first);
    }

    Swap<Side> operator[](int number) const {
        const int acrossCount = across_.count();
        const bool across = number < acrossCount;
        Set rest = across ? across_ : down_;
        for (int skipped = across ? 0 : acrossCount; skipped < number; ++skipped)
            rest.dropFirst();
        return {rest.first(), rest.first() + (across ? 1 : Side)};
    }

    template <typename Visit>
    void forEach(Visit visit) const {
        // One loop for both directions, because each loop exit costs a branch misprediction.
        for (Set across = across_, down = down_; (across | down).any();) {
            const bool isAcross = across.any();
            const int first = (across | down.keptIf(!isAcross)).first();
            down -= Set::only(first).keptIf(!isAcross);
            across.dropFirst();
            visit(Swap<Side>{first, first + Side - (Side - 1) * int{isAcross}});
        }
    }

private:
    /// Position::alike for six offsets. The opposite offsets are derived by shifting these.
    struct Likeness {
        Set right, twoRight, below, twoBelow, belowRight, belowLeft;

        template <int Dx, int Dy>
        Set to() const {
            if constexpr (Dy < 0 || (Dy == 0 && Dx < 0))
                return to<-Dx, -Dy>().template seenAt<Dx, Dy>();
            else if constexpr (Dy == 0)
                return Dx == 1 ? right : twoRight;
            else if constexpr (Dx == 0)
                return Dy == 1 ? below : twoBelow;
            else
                return Dx == 1 ? belowRight : belowLeft;
        }

        /// The gems that match both the gem at offset (X, Y) and its neighbour at (Dx, Dy).
        template <int X, int Y, int Dx, int Dy>
        Set toPair() const {
            return to<X, Y>() & to<Dx, Dy>().template seenAt<X, Y>();
        }

        /// The gems that complete a line by stepping (Dx, Dy): ahead, to either side, or between.
        template <int Dx, int Dy>
        Set completing() const {
            return toPair<2 * Dx, 2 * Dy, Dx, Dy>() | toPair<Dx + Dy, Dy + Dx, Dy, Dx>() |
                   toPair<Dx - Dy, Dy - Dx, -Dy, -Dx>() |
                   (to<Dx + Dy, Dy + Dx>() & to<Dx - Dy, Dy - Dx>());
        }
    };

    template <int Dx, int Dy>
    static Set legal(const Position<Side>& position, const Likeness& likeness, Set open) {
        const Set makingLines = likeness.template completing<Dx, Dy>() |
                                likeness.template completing<-Dx, -Dy>().template seenAt<Dx, Dy>();
        const Set prisms = position.prisms();
        const Set pieces = position.occupied() - position.of(Kind::Relic);
        const Set withPrisms = (prisms & pieces.template seenAt<Dx, Dy>()) |
                               (pieces & prisms.template seenAt<Dx, Dy>());
        return (makingLines | withPrisms) & open & open.template seenAt<Dx, Dy>();
    }

    Set across_;
    Set down_;
};

} // namespace serpentine::gems::engine

#pragma once

#include "core/gems/engine/position.h"

namespace serpentine::gems::engine {

/// How pieces fall among the cells of one board.
template <int Side>
class Gravity {
public:
    using Set = CellSet<Side>;

    explicit Gravity(Set open)
        : open_(open),
          passesHoles_(((open.everythingAbove() - open).everythingAbove() & open).any()) {}

    friend bool operator==(const Gravity&, const Gravity&) = default;

    Set open() const { return open_; }

    /// The pieces that have an empty cell somewhere below them, with no fixed piece between.
    Set unsupported(const Position<Side>& position) const {
        const Set gaps = open_ - position.occupied();
        const Set fixed = position.fixed();
        return (fixed.none() ? gaps.everythingAbove() : gaps.everythingAbove(everywhere - fixed)) &
               position.occupied();
    }

    /// Returns the cells where pieces landed.
    Set settle(Position<Side>& position) const {
        if (passesHoles_)
            return fallByRows(position);
        const Set marks = aboveGaps(position);
        // Two versions, so that a board without fixed pieces does not pay for them.
        if (const Set fixed = position.fixed(); fixed.any())
            return fallByLeaps<1, true>(position, fixed, marks - fixed, {});
        return fallByLeaps<1, false>(position, {}, marks, {});
    }

private:
    static constexpr Set everywhere = Set::columns(0, Side);

    Set aboveGaps(const Position<Side>& position) const {
        return (open_ - position.occupied()).template moved<0, -1>();
    }

    /// A piece falls as far as there are gaps below it. It leaps that distance one binary digit at
    /// a time, lowest first, so no two pieces ever meet. `marks` lie above every `Rows`th gap.
    template <int Rows, bool AnyFixed>
    Set fallByLeaps(Position<Side>& position, Set fixed, Set marks, Set landed) const {
        // On a small board the first two leaps cost less than a wrong guess about them.
        if constexpr (Set::wordCount > 1 || Rows > 2) {
            if (((aboveGaps(position) & position.occupied()) - fixed).none())
                return landed;
        }
        const Set odd = parityFromBelow<1, AnyFixed>(marks, fixed);
        const Set leaping = odd & position.occupied();
        position.template lower<Rows>(leaping);
        landed = (landed - leaping) | leaping.template moved<0, Rows>();
        if constexpr (2 * Rows < Side)
            return fallByLeaps<2 * Rows, AnyFixed>(position, fixed, marks - odd, landed);
        return landed;
    }

    /// The cells with an odd number of marks in and below them, down to the nearest barrier.
    template <int Rows, bool AnyFixed>
    static Set parityFromBelow(Set marks, Set barriers) {
        const Set below = marks.template moved<0, -Rows>();
        marks ^= AnyFixed ? below - barriers : below;
        if constexpr (2 * Rows < Side)
            return parityFromBelow<2 * Rows, AnyFixed>(
                marks, barriers | barriers.template moved<0, -Rows>());
        return marks;
    }

    [[gnu::noinline]] Set fallByRows(Position<Side>& position) const {
        Set landed;
        for (Set falling = unsupported(position); falling.any(); falling = unsupported(position)) {
            landed -= falling;
            // Each goes to the next cell of the board below it, which may lie past some holes.
            do {
                position.template lower<1>(falling);
                falling = falling.template moved<0, 1>();
                landed |= falling & open_;
                falling -= open_;
            } while (falling.any());
        }
        return landed;
    }

    Set open_;
    bool passesHoles_; ///< Some hole has cells of the board both above and below it.
};

} // namespace serpentine::gems::engine

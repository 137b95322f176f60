#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/design.h"

namespace serpentine::gems::engine {

/// The special pieces that one step's lines earn, by the cell where each is put down.
template <int Side>
struct Specials {
    CellSet<Side> bombs;
    CellSet<Side> crosses;
    CellSet<Side> prisms;

    CellSet<Side> all() const { return bombs | crosses | prisms; }
    Specials without(CellSet<Side> cells) const {
        return {bombs - cells, crosses - cells, prisms - cells};
    }
};

/// Every line of three or more gems of one colour.
template <int Side>
class Lines {
public:
    using Set = CellSet<Side>;

    explicit Lines(const Position<Side>& position)
        : across_(triples<1, 0>(position)), down_(triples<0, 1>(position)) {}

    bool any() const { return (across_ | down_).any(); }
    Set cells() const { return covered<1, 0>(across_) | covered<0, 1>(down_); }

    /// Every gem of a line but those at its ends.
    Set middles() const { return across_.template moved<1, 0>() | down_.template moved<0, 1>(); }

    /// Whether every line has exactly three gems and crosses no other, which is the usual case.
    bool areAllPlain() const {
        return ((across_ & across_.template moved<1, 0>()) |
                (down_ & down_.template moved<0, 1>()) |
                (covered<1, 0>(across_) & covered<0, 1>(down_)))
            .none();
    }

    /// `justMoved` holds the pieces that were swapped, or that fell in the last step.
    Specials<Side> specials(SpecialGems specials, Set justMoved) const {
        Specials<Side> earned;
        if (specials == SpecialGems::None || areAllPlain())
            return earned;
        addSpecials<1, 0>(across_, specials, justMoved, earned);
        addSpecials<0, 1>(down_, specials, justMoved, earned);
        return {earned.bombs - earned.prisms, earned.crosses - earned.prisms, earned.prisms};
    }

private:
    /// The first cell of each run of three matching gems; a line of five has three such cells.
    template <int Dx, int Dy>
    static Set triples(const Position<Side>& position) {
        const Set pairs = position.template alike<Dx, Dy>();
        return pairs & pairs.template seenAt<Dx, Dy>();
    }

    template <int Dx, int Dy>
    static Set covered(Set starts) {
        return starts | starts.template moved<Dx, Dy>() | starts.template moved<2 * Dx, 2 * Dy>();
    }

    template <int Dx, int Dy>
    void addSpecials(Set starts, SpecialGems specials, Set justMoved,
                     Specials<Side>& earned) const {
        const Set crossings = covered<1, 0>(across_) & covered<0, 1>(down_);
        for (const int first : starts - starts.template moved<Dx, Dy>()) {
            Set ownStarts;
            int length = 2;
            for (Set next = Set::only(first); next.any(); ++length) {
                ownStarts |= next;
                next = next.template moved<Dx, Dy>() & starts;
            }
            const Set line = covered<Dx, Dy>(ownStarts);
            const bool crossed = (line & crossings).any();
            if (length == 3 && !crossed)
                continue;

            const Set preferred = line & (crossed ? crossings : justMoved);
            const Set cell = Set::only(preferred.any() ? preferred.first() : first);
            if (length >= 5)
                earned.prisms |= cell;
            else if (crossed && specials == SpecialGems::Full)
                earned.crosses |= cell;
            else
                earned.bombs |= cell;
        }
    }

    Set across_;
    Set down_;
};

} // namespace serpentine::gems::engine

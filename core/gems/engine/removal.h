#pragma once

#include "core/gems/design.h"
#include "core/gems/engine/position.h"

namespace serpentine::gems::engine {

/// Works out all that one step takes off the board. Blasts only add to it, so their order never
/// changes the result.
template <int Side, typename Events>
class Removal {
public:
    using Set = CellSet<Side>;

    Removal(const Position<Side>& position, RuleSet rules, Events& events)
        : position_(position), events_(events), full_(rules == RuleSet::Full) {}

    Set removed() const { return removed_; }
    /// Every cell inside the blast of a bomb gem, a cross gem or a timer.
    Set blasted() const { return blasted_; }

    void take(Set pieces) {
        removed_ |= pieces;
        if ((removed_ & blasters()).any())
            chain();
    }

    void swapPrism(int prism, int partner) {
        const Piece piece = position_.at(partner);
        const Set taken = takenByPrism(piece);
        spentPrism_ = Set::only(prism);
        removed_ = spentPrism_ | taken;
        events_.blast(prism, {Kind::Prism, piece.colour}, taken);
        if (full_ && piece.isGem() && piece.kind != Kind::Gem)
            for (const int gem : taken)
                if (position_.at(gem).kind != piece.kind)
                    blast(gem, piece);
        chain();
    }

private:
    Set blasters() const { return position_.squareBlasters() | position_.crosses(); }

    Set takenByPrism(Piece partner) const {
        if (partner.isGem())
            return position_.gemsOf(partner.colour);
        return full_ && partner.kind == Kind::Prism ? position_.occupied()
                                                    : position_.of(partner.kind);
    }

    static Set reach(int index, Kind kind) {
        if (kind == Kind::Cross) {
            const Cell cell = Set::cellAt(index);
            return Set::row(cell.y) | Set::columns(cell.x, cell.x + 1);
        }
        Set square = Set::only(index);
        square |= square.template moved<-1, 0>() | square.template moved<1, 0>();
        return square | square.template moved<0, -1>() | square.template moved<0, 1>();
    }

    void chain() {
        Set done;
        for (Set wave = removed_ & blasters(); wave.any(); wave = (removed_ & blasters()) - done) {
            done |= wave;
            for (const int index : wave)
                blast(index, position_.at(index));
        }
    }

    void blast(int index, Piece source) {
        const Set area = reach(index, source.kind);
        const Set hit = area & position_.occupied();
        events_.blast(index, source, hit);
        if (full_ && source.isGem())
            for (const int prism : (area & position_.prisms()) - spentPrism_)
                catchPrism(prism, source.colour);
        blasted_ |= area;
        removed_ |= hit;
    }

    void catchPrism(int prism, Colour colour) {
        const Set taken = position_.gemsOf(colour);
        if (!removed_.has(prism) || (taken - removed_).any())
            events_.blast(prism, {Kind::Prism, colour}, taken);
        removed_ |= taken;
    }

    const Position<Side>& position_;
    Events& events_;
    bool full_;
    Set removed_;
    Set blasted_;
    Set spentPrism_;
};

} // namespace serpentine::gems::engine

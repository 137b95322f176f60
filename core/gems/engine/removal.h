#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/engine/rarely.h"
#include "core/gems/rules/combo.h"
#include "core/gems/rules/design.h"

namespace serpentine::gems::engine {

/// Collects the pieces that one step removes; `wearDown` later spares those that survive a hit.
/// Blasts only add to the set, so their order never changes the result.
template <int Side, typename Events>
class Removal {
public:
    using Set = CellSet<Side>;

    Removal(const Position<Side>& position, SpecialGems specials, Events& events)
        : position_(position), events_(events), full_(specials == SpecialGems::Full) {}

    Set removed() const { return removed_; }
    /// Every cell inside the blast of a bomb gem, a cross gem or a timer.
    Set blasted() const { return blasted_; }
    /// The gems of lines and those that prisms took, which hit the fixed pieces beside them.
    Set matched() const { return matched_; }

    void takeLines(Set gems) {
        matched_ |= gems;
        take(gems);
    }

    void take(Set pieces) {
        removed_ |= pieces;
        if ((removed_ & blasters()).any())
            rarely<Side>([this] { chain(); });
    }

    void swapPrism(int prism, int partner) {
        const Piece piece = position_.at(partner);
        const Set taken = takenByPrism(piece);
        spentPrism_ = Set::only(prism);
        removed_ = spentPrism_ | taken;
        matched_ = piece.isGem() ? taken : Set{};
        events_.blast(prism, {Kind::Prism, piece.colour}, taken);
        if (full_ && (piece.kind == Kind::Bomb || piece.kind == Kind::Cross))
            for (const int gem : taken - position_.of(piece.kind) - position_.of(Layer::Chain))
                blast(gem, piece);
        chain();
    }

    /// Both cells must hold a bomb gem or a cross gem.
    void combine(Set pair) {
        const Set crosses = pair & position_.crosses();
        const Combo combo = crosses.none()    ? Combo::WideSquare
                            : crosses == pair ? Combo::Star
                                              : Combo::WideCross;
        for (const int index : crosses.any() ? crosses : pair)
            blast(index, position_.at(index), combo);
        chain();
    }

    /// Blasts the row, the column and the diagonals of a cell.
    void burst(int index) {
        blast(index, {Kind::Cross, position_.at(index).colour}, Combo::Star);
        chain();
    }

    /// Each of these gems blasts as if it were a bomb gem.
    void detonate(Set gems) {
        for (const int index : gems)
            blast(index, {Kind::Bomb, position_.at(index).colour});
        rarely<Side>([this] { chain(); });
    }

    /// Sets a prism off where it lies.
    void firePrism(int prism, Colour colour) {
        catchPrism(prism, colour);
        spentPrism_ |= Set::only(prism);
        take(Set::only(prism));
    }

private:
    Set blasters() const {
        return (position_.squareBlasters() | position_.crosses()) - position_.of(Layer::Chain);
    }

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
        return Set::only(index).grown();
    }

    static Set reach(int index, Combo combo) {
        if (combo == Combo::WideSquare)
            return reach(index, Kind::Bomb).grown();
        Set area = reach(index, Kind::Cross);
        if (combo == Combo::WideCross)
            return area.grown();
        for (const Cell cell : CellRange({Side, Side}))
            if (const Cell gap = cell - Set::cellAt(index); gap.x == gap.y || gap.x == -gap.y)
                area |= Set::only(Set::indexOf(cell));
        return area;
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
        events_.blast(index, source, area & position_.occupied());
        strike(area, source);
    }

    void blast(int index, Piece source, Combo combo) {
        const Set area = reach(index, combo);
        events_.combined(index, source, combo, area & position_.occupied());
        strike(area, source);
    }

    void strike(Set area, Piece source) {
        if (full_ && source.isGem())
            for (const int prism : (area & position_.prisms()) - spentPrism_)
                catchPrism(prism, source.colour);
        blasted_ |= area;
        removed_ |= area & position_.occupied();
    }

    void catchPrism(int prism, Colour colour) {
        const Set taken = position_.gemsOf(colour);
        if (!removed_.has(prism) || (taken - removed_).any())
            events_.blast(prism, {Kind::Prism, colour}, taken);
        removed_ |= taken;
        matched_ |= taken;
    }

    const Position<Side>& position_;
    Events& events_;
    bool full_;
    Set removed_;
    Set blasted_;
    Set matched_;
    Set spentPrism_;
};

} // namespace serpentine::gems::engine

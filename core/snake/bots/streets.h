#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// One-way streets over an open board, on which a snake cannot be trapped.
///
/// The board is cut into 2x2 blocks (3 cells long along an odd side), each a roundabout. A cell has
/// two ways on: round its block, or out into the next one. The cell across the street has the very
/// same two, and no other cell leads to either. So whichever of them the body took from there, the
/// other is free for the head, or holds the tail that is about to leave.
class Streets {
public:
    /// A cell's two exits: round its block, then out of it. At a solid edge they are equal.
    using Exits = std::array<Spot, 2>;

    /// The one junction that all of a solid edge counts as.
    static constexpr int rim = 0;

    /// Nothing unless the arena has no wall, no portal and an even number of cells.
    static std::optional<Streets> over(const Terrain& terrain);

    Size size() const { return size_; }
    int area() const { return static_cast<int>(exits_.size()); }
    const Exits& exits(Spot spot) const { return exits_[spot]; }
    /// The crossroads that a spot is part of, as a number below `area`. Leaving a block turns
    /// within a junction; going round one leads to the next junction.
    int junction(Spot spot) const { return junctions_[spot]; }
    /// The block that a spot is part of, as a number below `area`.
    int block(Spot spot) const { return blocks_[spot]; }
    /// The next spot on a fixed Hamiltonian cycle of the board.
    Spot onTour(Spot spot) const { return tour_[spot]; }
    /// Whether the snake has kept to the streets for its whole length.
    bool carries(const Snake& snake) const;

private:
    explicit Streets(const Terrain& terrain);

    void numberJunctions();

    Size size_;
    std::vector<Exits> exits_;
    std::vector<Spot> tour_;
    std::vector<int> junctions_;
    std::vector<int> blocks_;
};

} // namespace serpentine::snake

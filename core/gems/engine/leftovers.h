#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/design.h"

namespace serpentine::gems::engine {

/// On a board without refill, the pieces that no line can ever remove.
template <int Side>
struct Leftovers {
    CellSet<Side> pieces; ///< Rocks, and the gems of colours that have fewer than three.
    bool removable;       ///< A blast, a prism or moss is on the board, or could yet be earned.

    Leftovers(const Position<Side>& position, SpecialGems specials)
        : pieces(position.rocks()), removable((position.marked() - pieces).any()) {
        if (position.hasLaterPieces())
            removable = (position.explosives() | position.of(Kind::Moss)).any();
        CellSet<Side> plentiful;
        for (int colour = 0; colour < colourCount; ++colour) {
            const auto gems = position.gemsOf(static_cast<Colour>(colour));
            auto pastTwo = gems;
            pastTwo.dropFirst();
            pastTwo.dropFirst();
            pieces |= pastTwo.any() ? CellSet<Side>{} : gems;
            pastTwo.dropFirst();
            plentiful |= pastTwo;
        }
        if (specials != SpecialGems::None)
            removable |= plentiful.any();
    }

    /// Proves that the board cannot be emptied.
    bool areStranded() const { return !removable && pieces.any(); }
};

} // namespace serpentine::gems::engine

#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/design.h"

#include <bitset>

namespace serpentine::gems::engine {

/// On a board without refill, the pieces that no line can ever remove.
template <int Side>
struct Leftovers {
    CellSet<Side> pieces; ///< Rocks, and the gems of colours that have fewer than three.
    bool removable;       ///< A blast, a prism or moss is on the board, or could yet be earned.

    /// Looks only at the `colours`, a bit for each, which saves time if the others have no gems.
    Leftovers(const Position<Side>& position, SpecialGems specials,
              std::bitset<colourCount> colours = ~0ULL)
        : pieces(position.rocks()), removable((position.marked() - pieces).any()) {
        if (position.hasLaterPieces())
            removable = (position.explosives() | position.of(Kind::Moss)).any();
        bool plentiful = false;
        for (int colour = 0; colour < colourCount; ++colour) {
            if (!colours[colour])
                continue;
            const auto gems = position.gemsOf(static_cast<Colour>(colour));
            pieces |= gems.keptIf(!gems.hasAtLeast(3));
            plentiful |= gems.hasAtLeast(4);
        }
        removable |= plentiful && specials != SpecialGems::None;
    }

    /// Proves that the board cannot be emptied.
    bool areStranded() const { return !removable && pieces.any(); }
};

} // namespace serpentine::gems::engine

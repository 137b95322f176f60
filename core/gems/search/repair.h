#pragma once

#include "core/gems/rules/design.h"

#include <functional>
#include <optional>
#include <vector>

namespace serpentine::gems {

struct Repair {
    Design puzzle;           ///< Proved to be solvable. Its random cells have been dealt.
    std::vector<Cell> cells; ///< The gems that have another colour; none if it was solvable.
};

/// The puzzle with as few gems recoloured as a few seconds' work can find, none of them into a
/// line. Nothing if it finds no way, or once `cancelled` says so.
std::optional<Repair> repairedPuzzle(const Design& puzzle,
                                     const std::function<bool()>& cancelled = {});

/// A colour of which a puzzle has one gem or two, so that no line can remove them.
struct ScarceColour {
    Colour colour = Colour::Red;
    int gems = 0;

    friend bool operator==(ScarceColour, ScarceColour) = default;
};

/// None where a blast or a prism might take such gems, since they are then no proved cause.
std::vector<ScarceColour> scarceColours(const Design& puzzle);

} // namespace serpentine::gems

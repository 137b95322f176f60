#pragma once

#include "core/gems/rules/design.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace serpentine::gems {

/// Rates many colourings of one puzzle, each by a narrow beam search that takes microseconds.
class ColourProbe {
public:
    struct Aim {
        int fewestMoves = 0; ///< A solution with fewer moves is penalised.
        int mostMoves = 0;
        std::size_t width = 1; ///< The positions that are kept at each depth.
    };
    struct Reading {
        int shortfall = 0; ///< Roughly the pieces left by the best line of play; 0 meets the aim.
        int moves = 0;     ///< Of a solution, if one was found.
    };

    /// `cells` are the gems or undealt cells to colour. They must include every undealt cell.
    ColourProbe(const Design& puzzle, std::vector<Cell> cells, Aim aim);
    ~ColourProbe();

    /// Rates a colouring, given as one colour for each of `cells`. Returns nothing if it makes a
    /// line before the first move which the puzzle as drawn does not have.
    std::optional<Reading> read(std::span<const Colour> colours);
    Design coloured(std::span<const Colour> colours) const;

    /// The work done so far, in units of about one solver node.
    std::int64_t spent() const;

private:
    struct Search;

    Design puzzle_;
    std::vector<Cell> cells_;
    std::unique_ptr<Search> search_;
};

} // namespace serpentine::gems

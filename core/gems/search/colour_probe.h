#pragma once

#include "core/gems/rules/design.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace serpentine::gems {

/// Judges many colourings of one puzzle, each by a narrow search that takes some microseconds.
class ColourProbe {
public:
    struct Aim {
        int fewestMoves = 0; ///< A shorter line of play counts as falling short.
        int mostMoves = 0;
        std::size_t width = 1; ///< The positions that are kept at each depth.
    };
    struct Reading {
        int shortfall = 0; ///< Roughly the pieces left by the best line of play; 0 meets the aim.
        int moves = 0;     ///< Of a solution, if one was found.
    };

    /// `cells` hold gems, or are still to be dealt. No other cell may be.
    ColourProbe(const Design& puzzle, std::vector<Cell> cells, Aim aim);
    ~ColourProbe();

    /// Takes a colour for each of the cells. Nothing if that makes a line before the first move
    /// which the puzzle as drawn does not have.
    std::optional<Reading> read(std::span<const Colour> colours);
    Design coloured(std::span<const Colour> colours) const;

    /// The work so far, in about the solver's nodes.
    std::int64_t spent() const;

private:
    struct Search;

    Design puzzle_;
    std::vector<Cell> cells_;
    std::unique_ptr<Search> search_;
};

} // namespace serpentine::gems

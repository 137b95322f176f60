#pragma once

#include "core/base/grid.h"
#include "core/gems/rules/booster.h"
#include "core/gems/rules/combo.h"
#include "core/gems/rules/piece.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace serpentine::gems {

struct PlacedPiece {
    Cell cell;
    Piece piece;

    friend bool operator==(PlacedPiece, PlacedPiece) = default;
};

struct Blast {
    Cell cell;
    Kind kind = Kind::Bomb;      ///< Bomb, Cross, Prism or Timer.
    Colour colour = Colour::Red; ///< Of the gem that went off, or of the gems that a prism takes.
    std::vector<Cell> hit;       ///< The pieces within its reach.
    Combo combo = Combo::None;
};

struct Fall {
    Cell from;
    Cell to;

    friend bool operator==(Fall, Fall) = default;
};

/// One step of a cascade. Its lists are in the order in which they happen.
struct Step {
    /// From 1, and from 1 again for timers and in a finale. 0 for a step that removes nothing, such
    /// as a starting board's first fall.
    int cascade = 0;
    std::int64_t points = 0;
    std::vector<Blast> blasts;        ///< Each after the one that set it off.
    std::vector<PlacedPiece> removed; ///< By lines and by blasts.
    std::vector<PlacedPiece> created; ///< Specials, in cells just emptied; they may then fall.
    std::vector<Fall> falls;          ///< Lowest first, so each `to` is free when its turn comes.
    std::vector<PlacedPiece> dealt;   ///< New gems, where they land, in reading order.
    Grid<Piece> after;
    /// The new state of pieces that stay in place: unchained, hit, overgrown or made time gems.
    /// These changes, and the cracking of ice, happen together with the removals.
    std::vector<PlacedPiece> changed;
    bool finale = false;
    int rowsDug = 0; ///< In Quarry: the board scrolls up by this many rows.
};

/// All that happened in one move, for a scene to animate. The board itself is already at the end.
struct Turn {
    std::optional<Move> move; ///< Nothing for a board that settles at the start, or a finale.
    std::optional<Boost> boost;
    bool exchanged = false; ///< The two pieces changed places; false for a prism or a combo.
    Grid<Piece> before;
    std::vector<Step> steps;
    bool reshuffled = false; ///< The gems were rearranged, after the steps.
    Grid<Piece> after;       ///< With timers counted down, and after any reshuffle.
};

} // namespace serpentine::gems

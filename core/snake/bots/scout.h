#pragma once

#include "core/snake/rules/world.h"

#include <limits>

namespace serpentine::snake {

/// What lies beyond one possible step.
struct Survey {
    static constexpr int never = std::numeric_limits<int>::max() / 2;

    int room = 0;         ///< Cells that the snake gets to first.
    int opponentRoom = 0; ///< Cells that another snake gets to first.
    int toItem = never;   ///< Steps to the nearest item in its room, or to an open exit.
    /// The snake can survive for ever: it can follow its own tail, or has ample space to circle.
    bool escapes = false;
};

/// The bots' flood fill. It takes into account when each body cell will be vacated, and how the
/// switches on the way will have moved the doors.
class Scout {
public:
    /// Fills until it has found an item, an escape and `enough` cells, or has run out of cells.
    Survey alone(const World& world, int snake, Spot first, int enough);
    /// Fills from the other snakes' heads too, which win ties. Visits about `most` cells.
    Survey contested(const World& world, int snake, Spot first, int most);

private:
    struct Visit {
        Spot spot = 0;
        int steps = 0;
        bool byOpponent = false;
        int presses = 0;   ///< Switch presses on the way. A spot is visited once for each count.
        int heldUntil = 0; ///< The step after which timed doors have swung back.
    };

    void begin(const World& world, int snake, Spot first);
    void expand(const World& world, Visit from);
    Visit onward(const World& world, Visit from, Spot to) const;
    bool isOpenFor(const World& world, Visit visit) const;
    void enter(const World& world, Visit visit);
    bool isPrize(const World& world, Spot spot) const;

    int snake_ = 0;
    int delay_ = 0;    ///< The ticks by which the first step holds the snake's tail back.
    int meetings_ = 0; ///< Steps that led to a cell already seen.
    bool hasDoors_ = false;
    bool seeksExit_ = false;
    Survey survey_;
    std::vector<Visit> visits_;
    std::vector<std::uint8_t> seen_; ///< A bit for each number of presses.
};

} // namespace serpentine::snake

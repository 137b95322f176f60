#pragma once

#include "core/snake/rules/arena.h"

#include <array>
#include <vector>

namespace serpentine::snake {

/// A cell as its index in reading order, which is what tables and searches want.
using Spot = int;

/// Where each step leads, and where a snake can get to. World, the bots and the editor's checks all
/// take their steps from here. It never changes: doors count as open, and what comes and goes in a
/// round lies on the Playfield.
class Terrain {
public:
    static constexpr Spot blocked = -1;  ///< The step ends in a wall or a solid edge.
    static constexpr Spot anywhere = -2; ///< The step enters a random portal.

    /// Reachability is measured from the arena's first `snakes` starts. Shut doors block it, unless
    /// a switch is reachable.
    explicit Terrain(const Arena& arena, int snakes = mostSnakes);

    Size size() const { return size_; }
    Spot spotOf(Cell cell) const { return size_.indexOf(cell); }
    Cell cellOf(Spot spot) const { return size_.cellAt(spot); }

    /// The spot opposite this one, through the centre of the arena.
    Spot across(Spot spot) const { return size_.area() - 1 - spot; }
    /// Under Variant::Mirror a cell is of use only if the opposite one is open too.
    bool isMirrored() const { return mirrored_; }

    /// Where a head lands, after any wrapping and any portal; or `blocked`, or `anywhere`.
    Spot step(Spot from, Direction heading) const {
        return steps_[from][static_cast<std::size_t>(heading)];
    }
    /// The distance in steps, ignoring walls and portals.
    int gapBetween(Cell a, Cell b) const;
    /// The portal that a step enters, if any.
    std::optional<Cell> portalAhead(Cell from, Direction heading) const;

    Tile tileAt(Spot spot) const { return tiles_[spot]; }
    const std::vector<Spot>& doors() const { return doors_; }
    /// A one-way portal leads here.
    bool isLanding(Spot spot) const { return landings_[spot]; }

    /// Neither a wall nor a portal: a snake can lie here.
    bool isOpen(Spot spot) const { return kinds_[spot] <= Kind::Barren; }
    bool isReachable(Spot spot) const { return reachable_[spot]; }
    bool bearsFruit(Spot spot) const { return reachable_[spot] && kinds_[spot] == Kind::Floor; }
    /// The number of reachable cells.
    int room() const { return room_; }

private:
    enum class Kind : std::uint8_t { Floor, Barren, Wall, Portal };

    std::optional<Cell> beside(Cell cell, Direction heading) const;
    Spot landing(std::optional<Cell> cell) const;
    Spot through(const Portal& portal, Direction heading) const;
    void linkSteps(const Arena& arena);
    bool canLieOn(Spot spot) const;
    void markReachable(std::vector<Spot> frontier);

    Size size_;
    Edges edges_;
    bool mirrored_;
    std::vector<Tile> tiles_;
    std::vector<Kind> kinds_;
    std::vector<Spot> doors_;
    std::vector<bool> landings_;
    std::vector<std::array<Spot, 4>> steps_;
    std::vector<bool> reachable_;
    int room_ = 0;
};

} // namespace serpentine::snake

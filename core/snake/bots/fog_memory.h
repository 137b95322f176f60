#pragma once

#include "core/snake/rules/world.h"

namespace serpentine::snake {

/// What a bot has seen of the ground in fog: tiles, portals and stones.
class FogMemory {
public:
    /// Takes in the cells that are lit, by Spot.
    void look(const Playfield& field, const std::vector<bool>& lit);
    /// The arena as this snake knows it, with stones and doors but no snakes or items. Ground that
    /// it has not seen is open.
    Playfield recall(const World& world, int snake);

private:
    bool isSeen(Cell cell) const { return sightings_[cell].isSeen; }
    Grid<Tile> knownTiles(const Grid<Tile>& tiles, bool seeksExit) const;
    std::vector<Portal> knownPortals(const std::vector<Portal>& portals) const;

    struct Sighting {
        bool isSeen = false;
        std::int64_t stoneUntil = 0; ///< The tick at which the stone that was here crumbles.
    };

    Grid<Sighting> sightings_;
    std::int64_t lookedAt_ = 0;
    std::optional<Playfield> map_; ///< Kept until more is seen, since a Terrain is slow to make.
};

} // namespace serpentine::snake

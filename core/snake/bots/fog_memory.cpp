#include "core/snake/bots/fog_memory.h"

#include <algorithm>
#include <utility>

namespace serpentine::snake {

void FogMemory::look(const Playfield& field, const std::vector<bool>& lit) {
    const Terrain& terrain = field.terrain();
    if (sightings_.size() != terrain.size())
        sightings_ = Grid<Sighting>(terrain.size());
    // A new round keeps the walls, and clears the stones away.
    const bool isNewRound = std::exchange(lookedAt_, field.ticks()) > field.ticks();
    for (Spot spot = 0; Sighting& sighting : sightings_) {
        if (lit[spot])
            sighting = {true, field.has(spot, Bar::Stone) ? lookedAt_ + field.vacantIn(spot) : 0};
        else if (isNewRound)
            sighting.stoneUntil = 0;
        ++spot;
    }
}

Playfield FogMemory::recall(const World& world, int snake) {
    const Playfield& truth = world.field();
    Arena known = truth.arena();
    known.tiles = knownTiles(known.tiles, snake == 0 && world.isExitOpen());
    known.portals = knownPortals(known.portals);
    if (!map_ || map_->arena().tiles != known.tiles || map_->arena().portals != known.portals) {
        known.starts = {{truth.snakes()[snake].head()}};
        known.patrols.clear();
        map_.emplace(truth.rules(), known, 1, 0);
    }

    Playfield field = *map_;
    field.skipTo(truth.ticks());
    for (Spot spot = 0; const Sighting& sighting : sightings_) {
        if (const std::int64_t left = sighting.stoneUntil - truth.ticks(); left > 0)
            field.layStone(spot, static_cast<int>(left));
        ++spot;
    }
    // All doors move at once and can be heard, so one that has been seen holds no more secrets.
    field.machinery() = truth.machinery();
    field.machinery().walkers.clear();
    for (const Spot door : field.terrain().doors())
        field.setBar(door, Bar::Door, truth.has(door, Bar::Door));
    return field;
}

/// An exit or a switch that is needed may be anywhere in the dark. Filling the dark with it sends
/// the bot to look.
Grid<Tile> FogMemory::knownTiles(const Grid<Tile>& tiles, bool seeksExit) const {
    const auto withDark = [&](Tile dark) {
        Grid<Tile> known = tiles;
        for (const Cell cell : tiles.cells())
            if (!isSeen(cell))
                known[cell] = dark;
        return known;
    };
    Grid<Tile> known = withDark(Tile::Floor);
    const auto knows = [&known](Tile wanted) { return std::ranges::count(known, wanted) > 0; };
    if (knows(Tile::Door) && !knows(Tile::Switch))
        return withDark(Tile::Switch);
    if (seeksExit && !knows(Tile::Exit))
        return withDark(Tile::Exit);
    return known;
}

/// Until both of its ends have been seen, a portal may lead anywhere.
std::vector<Portal> FogMemory::knownPortals(const std::vector<Portal>& portals) const {
    std::vector<Portal> known;
    for (const Portal& portal : portals) {
        const bool seesExit = portal.exit && isSeen(*portal.exit);
        if (isSeen(portal.entry))
            known.push_back(seesExit ? portal : Portal{Portal::Type::Random, portal.entry});
        else if (seesExit && portal.type == Portal::Type::TwoWay)
            known.push_back({Portal::Type::Random, *portal.exit});
    }
    return known;
}

} // namespace serpentine::snake

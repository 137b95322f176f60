#include "core/snake/rules/terrain.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

namespace serpentine::snake {
namespace {

/// One Portal for each cell that can be entered as a portal. Where portals overlap, the first wins.
std::vector<Portal> portalEnds(const Arena& arena) {
    std::vector<Portal> ends;
    Grid<bool> taken(arena.tiles.size());
    const auto add = [&](const Portal& end) {
        if (!traitsOf(arena.tiles[end.entry]).blocks && !taken[end.entry])
            ends.push_back(end);
        taken[end.entry] = true;
    };
    for (const Portal& portal : arena.portals) {
        add(portal);
        if (portal.type == Portal::Type::TwoWay && portal.exit)
            add({portal.type, *portal.exit, portal.entry});
    }
    return ends;
}

} // namespace

Terrain::Terrain(const Arena& arena, int snakes)
    : size_(arena.tiles.size()), edges_(arena.edges),
      mirrored_(arena.variants.has(Variant::Mirror)),
      tiles_(arena.tiles.begin(), arena.tiles.end()), landings_(size_.area()), steps_(size_.area()),
      reachable_(size_.area()) {
    for (const Tile tile : arena.tiles) {
        const TileTraits& traits = traitsOf(tile);
        const Kind open = traits.bearsFruit ? Kind::Floor : Kind::Barren;
        if (isDoor(tile))
            doors_.push_back(static_cast<Spot>(kinds_.size()));
        kinds_.push_back(traits.blocks ? Kind::Wall : open);
    }
    linkSteps(arena);

    std::vector<Spot> starts;
    for (const Start& start : arena.starts | std::views::take(snakes))
        if (isOpen(spotOf(start.cell)))
            starts.push_back(spotOf(start.cell));
    if (mirrored_ && !starts.empty())
        starts.push_back(across(starts.front()));
    markReachable(std::move(starts));
}

int Terrain::gapBetween(Cell a, Cell b) const {
    const auto along = [this](int offset, int side) {
        return std::min(std::abs(offset), edges_ == Edges::Wrap ? side - std::abs(offset) : side);
    };
    return along(a.x - b.x, size_.width) + along(a.y - b.y, size_.height);
}

std::optional<Cell> Terrain::portalAhead(Cell from, Direction heading) const {
    const auto cell = beside(from, heading);
    return cell && kinds_[spotOf(*cell)] == Kind::Portal ? cell : std::nullopt;
}

std::optional<Cell> Terrain::beside(Cell cell, Direction heading) const {
    const Cell next = neighbour(cell, heading);
    if (size_.contains(next))
        return next;
    if (edges_ == Edges::Solid)
        return std::nullopt;
    return Cell{(next.x + size_.width) % size_.width, (next.y + size_.height) % size_.height};
}

Spot Terrain::landing(std::optional<Cell> cell) const {
    return cell && isOpen(spotOf(*cell)) ? spotOf(*cell) : blocked;
}

Spot Terrain::through(const Portal& portal, Direction heading) const {
    if (portal.type == Portal::Type::Random)
        return anywhere;
    if (portal.type == Portal::Type::OneWay)
        return landing(portal.exit);
    // A wrapping row may hold nothing but portals, so stop after one lap.
    std::optional<Cell> cell = portal.exit;
    while (cell && kinds_[spotOf(*cell)] == Kind::Portal) {
        cell = beside(*cell, heading);
        if (cell == portal.exit)
            break;
    }
    return landing(cell);
}

void Terrain::linkSteps(const Arena& arena) {
    const std::vector<Portal> ends = portalEnds(arena);
    for (const Portal& end : ends) {
        kinds_[spotOf(end.entry)] = Kind::Portal;
        if (end.type == Portal::Type::OneWay && end.exit)
            landings_[spotOf(*end.exit)] = true;
    }
    for (const Cell cell : CellRange(size_))
        for (const Direction heading : allDirections)
            steps_[spotOf(cell)][static_cast<std::size_t>(heading)] =
                landing(beside(cell, heading));
    for (const Portal& end : ends)
        for (const Direction heading : allDirections)
            if (const Spot from = landing(beside(end.entry, opposite(heading))); from != blocked)
                steps_[from][static_cast<std::size_t>(heading)] = through(end, heading);
}

bool Terrain::canLieOn(Spot spot) const {
    return isOpen(spot) && (!mirrored_ || (isOpen(across(spot)) && across(spot) != spot));
}

void Terrain::markReachable(std::vector<Spot> frontier) {
    bool scattered = false;
    bool switched = false;
    std::vector<Spot> shutDoors;
    while (!frontier.empty()) {
        const Spot spot = frontier.back();
        frontier.pop_back();
        if (spot >= 0 && tiles_[spot] == Tile::Door && !switched) {
            shutDoors.push_back(spot);
        } else if (spot >= 0 && !reachable_[spot] && canLieOn(spot)) {
            if (tiles_[spot] == Tile::Switch && !std::exchange(switched, true))
                frontier.insert(frontier.end(), shutDoors.begin(), shutDoors.end());
            reachable_[spot] = true;
            ++room_;
            frontier.insert(frontier.end(), steps_[spot].begin(), steps_[spot].end());
        } else if (spot == anywhere && !scattered) {
            // Random portals join the rooms that have one, and strand no snake in a sealed room.
            scattered = true;
            for (Spot brink = 0; brink < size_.area(); ++brink)
                if (std::ranges::count(steps_[brink], anywhere) > 0)
                    frontier.push_back(brink);
        }
    }
}

} // namespace serpentine::snake

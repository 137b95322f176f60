#include "core/snake/terrain.h"

#include "core/base/random.h"

#include <algorithm>
#include <ranges>

namespace serpentine::snake {
namespace {

/// Each portal cell's own view of its portal. Where portals overlap, the first one counts.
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
    : size_(arena.tiles.size()), edges_(arena.edges), steps_(size_.area()),
      reachable_(size_.area()) {
    for (const Tile tile : arena.tiles) {
        const TileTraits& traits = traitsOf(tile);
        const Kind open = traits.bearsFruit ? Kind::Floor : Kind::Barren;
        kinds_.push_back(traits.blocks ? Kind::Wall : open);
        stamp_ = Random::mixed(stamp_ + 1 + static_cast<std::uint64_t>(traits.code));
    }
    linkSteps(arena);

    std::vector<Spot> starts;
    for (const Start& start : arena.starts | std::views::take(snakes))
        if (isOpen(spotOf(start.cell)))
            starts.push_back(spotOf(start.cell));
    markReachable(std::move(starts));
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
    for (const Portal& end : ends)
        kinds_[spotOf(end.entry)] = Kind::Portal;
    for (const Cell cell : CellRange(size_))
        for (const Direction heading : allDirections)
            steps_[spotOf(cell)][static_cast<std::size_t>(heading)] =
                landing(beside(cell, heading));
    for (const Portal& end : ends)
        for (const Direction heading : allDirections)
            if (const Spot from = landing(beside(end.entry, opposite(heading))); from != blocked)
                steps_[from][static_cast<std::size_t>(heading)] = through(end, heading);
}

void Terrain::markReachable(std::vector<Spot> frontier) {
    bool scattered = false;
    while (!frontier.empty()) {
        const Spot spot = frontier.back();
        frontier.pop_back();
        if (spot >= 0 && !reachable_[spot]) {
            reachable_[spot] = true;
            ++room_;
            frontier.insert(frontier.end(), steps_[spot].begin(), steps_[spot].end());
        } else if (spot == anywhere && !scattered) {
            // Random portals join the rooms that have one, and strand no snake in a sealed room.
            scattered = true;
            for (Spot door = 0; door < size_.area(); ++door)
                if (std::ranges::count(steps_[door], anywhere) > 0)
                    frontier.push_back(door);
        }
    }
}

} // namespace serpentine::snake

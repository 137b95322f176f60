#include "editor/snake/markers.h"

#include <algorithm>
#include <utility>

namespace serpentine::markers {
namespace {

using snake::Arena;
using snake::Portal;
using snake::Start;

/// Maps a marker's cell to its new cell, or to nullopt to remove the marker.
using Fate = std::function<std::optional<Cell>(Cell)>;

std::optional<Portal> relocated(const Portal& portal, const Fate& fate) {
    std::optional<Cell> entry = fate(portal.entry);
    std::optional<Cell> exit = portal.exit ? fate(*portal.exit) : std::nullopt;
    if (!entry && portal.type == Portal::Type::TwoWay)
        std::swap(entry, exit);
    return entry ? std::optional(Portal{portal.type, *entry, exit}) : std::nullopt;
}

void relocate(Arena& arena, const Fate& fate) {
    for (const Start& start : std::exchange(arena.starts, {}))
        if (const auto cell = fate(start.cell))
            arena.starts.push_back({*cell, start.heading});
    for (const snake::Patrol& patrol : std::exchange(arena.patrols, {}))
        if (const auto cell = fate(patrol.cell))
            arena.patrols.push_back({*cell, patrol.heading});
    for (const Portal& portal : std::exchange(arena.portals, {}))
        if (const auto moved = relocated(portal, fate))
            arena.portals.push_back(*moved);
    for (const Cell cell : std::exchange(arena.firstFruit, {}))
        if (const auto moved = fate(cell))
            arena.firstFruit.push_back(*moved);
}

void turnHeadings(Arena& arena, const QRect& area, const CellMap& map) {
    for (Start& start : arena.starts)
        if (area.contains(pointOf(start.cell)))
            start.heading = map(start.heading);
    for (snake::Patrol& patrol : arena.patrols)
        if (area.contains(pointOf(patrol.cell)))
            patrol.heading = map(patrol.heading);
}

std::optional<Cell> within(Size size, Cell cell) {
    return size.contains(cell) ? std::optional(cell) : std::nullopt;
}

void clear(Arena& arena, Cell cell) {
    remove(arena, [cell](Cell other) { return other == cell; });
    if (traitsOf(arena.tiles[cell]).blocks || traitsOf(arena.tiles[cell]).works)
        arena.tiles[cell] = snake::Tile::Floor;
}

Direction headingOf(Cell gap) {
    if (qAbs(gap.y) > qAbs(gap.x))
        return gap.y > 0 ? Direction::Down : Direction::Up;
    return gap.x >= 0 ? Direction::Right : Direction::Left;
}

template <typename Marker>
void placeFacing(Arena& arena, std::vector<Marker>& markers, int most, Cell cell, Cell draggedTo) {
    const bool dragged = draggedTo != cell;
    const auto found = std::ranges::find(markers, cell, &Marker::cell);
    if (found != markers.end()) {
        found->heading = dragged ? headingOf(draggedTo - cell) : turnedRight(found->heading);
        return;
    }
    clear(arena, cell);
    if (std::ssize(markers) == most)
        markers.pop_back();
    const Cell centre{arena.tiles.width() / 2, arena.tiles.height() / 2};
    markers.push_back({cell, headingOf((dragged ? draggedTo : centre) - cell)});
}

template <typename Marker>
void reflectFacing(Arena& arena, std::vector<Marker>& markers, int most, Cell cell,
                   const CellMap& mirror) {
    const auto found = std::ranges::find(markers, cell, &Marker::cell);
    const Cell image = mirror(cell);
    if (found != markers.end() && image != cell &&
        (std::ssize(markers) < most || std::ranges::count(markers, image, &Marker::cell) > 0))
        placeFacing(arena, markers, most, image, neighbour(image, mirror(found->heading)));
}

bool touches(const Portal& portal, std::optional<Cell> cell) {
    return cell && (portal.entry == cell || portal.exit == cell);
}

void reflectPortal(Arena& arena, Portal portal, const CellMap& mirror) {
    const Portal image{portal.type, mirror(portal.entry),
                       portal.exit ? std::optional(mirror(*portal.exit)) : std::nullopt};
    const auto clashes = [&image](const Portal& other) {
        const bool sharesExit = image.type == Portal::Type::OneWay && other.type == image.type &&
                                other.exit == image.exit;
        return touches(other, image.entry) || (touches(other, image.exit) && !sharesExit);
    };
    if (clashes(portal))
        return;
    // Remove clashing portals whole, or moving a mirrored portal would leave one end behind.
    std::erase_if(arena.portals, clashes);
    const auto portals = std::exchange(arena.portals, {});
    clear(arena, image.entry);
    clear(arena, image.exit.value_or(image.entry));
    arena.portals = portals;
    arena.portals.push_back(image);
}

} // namespace

void remove(Arena& arena, const std::function<bool(Cell)>& doomed) {
    relocate(arena, [&](Cell cell) { return doomed(cell) ? std::nullopt : std::optional(cell); });
}

void move(Arena& arena, const QRect& area, const CellMap& map) {
    turnHeadings(arena, area, map);
    relocate(arena, [&, covered = map(area)](Cell cell) {
        if (area.contains(pointOf(cell)))
            return within(arena.tiles.size(), map(cell));
        return covered.contains(pointOf(cell)) ? std::nullopt : std::optional(cell);
    });
}

void copy(Arena& arena, const Arena& source, const QRect& area, const CellMap& map) {
    remove(arena, [covered = map(area)](Cell cell) { return covered.contains(pointOf(cell)); });
    Arena copies = source;
    turnHeadings(copies, area, map);
    relocate(copies, [&](Cell cell) {
        return area.contains(pointOf(cell)) ? within(arena.tiles.size(), map(cell)) : std::nullopt;
    });
    for (const Start& start : copies.starts)
        if (std::ssize(arena.starts) < snake::mostSnakes)
            arena.starts.push_back(start);
    for (const snake::Patrol& patrol : copies.patrols)
        if (std::ssize(arena.patrols) < snake::mostPatrols)
            arena.patrols.push_back(patrol);
    arena.portals.insert(arena.portals.end(), copies.portals.begin(), copies.portals.end());
    if (arena.firstFruit.empty())
        arena.firstFruit = copies.firstFruit;
}

void placeStart(Arena& arena, Cell cell, Cell draggedTo) {
    placeFacing(arena, arena.starts, snake::mostSnakes, cell, draggedTo);
}

void placePatrol(Arena& arena, Cell cell, Cell draggedTo) {
    placeFacing(arena, arena.patrols, snake::mostPatrols, cell, draggedTo);
}

void placeFruit(Arena& arena, Cell cell) {
    clear(arena, cell);
    arena.firstFruit = {cell};
}

void placePortal(Arena& arena, Cell cell, Portal::Type type) {
    const auto newestWaiting = [&arena, type] {
        return std::find_if(
            arena.portals.rbegin(), arena.portals.rend(), [type](const Portal& portal) {
                return portal.type == type && type != Portal::Type::Random && !portal.exit;
            });
    };
    const auto waiting = newestWaiting();
    if (waiting == arena.portals.rend()) {
        clear(arena, cell);
        // Clearing one end of a pair leaves the other waiting, to be linked by the next click.
        if (newestWaiting() == arena.portals.rend())
            arena.portals.push_back({type, cell});
        return;
    }
    const Portal linked{type, waiting->entry, cell};
    if (linked.entry == cell)
        return;
    arena.portals.erase(std::next(waiting).base());
    // Any number of one-way portals may share an exit.
    const auto sharesExit = [&linked](const Portal& other) {
        return other.type == Portal::Type::OneWay && other.exit == linked.exit;
    };
    if (type != Portal::Type::OneWay || std::ranges::none_of(arena.portals, sharesExit))
        clear(arena, cell);
    arena.portals.push_back(linked);
}

void reflect(Arena& arena, Cell cell, const CellMap& mirror) {
    reflectFacing(arena, arena.starts, snake::mostSnakes, cell, mirror);
    reflectFacing(arena, arena.patrols, snake::mostPatrols, cell, mirror);
    const auto portal = std::ranges::find_if(
        arena.portals, [cell](const Portal& any) { return touches(any, cell); });
    if (portal != arena.portals.end() && (portal->exit || portal->type == Portal::Type::Random))
        reflectPortal(arena, *portal, mirror);
}

} // namespace serpentine::markers

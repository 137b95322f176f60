#include "editor/snake/markers.h"

#include "core/snake/rules/first_fruit.h"
#include "editor/snake/marker_moves.h"

#include <algorithm>
#include <array>
#include <utility>

namespace serpentine::markers {
namespace {

using snake::Arena;
using snake::Portal;

/// Makes a cell ground that a marker can stand on.
void level(Arena& arena, Cell cell) {
    if (traitsOf(arena.tiles[cell]).blocks || traitsOf(arena.tiles[cell]).works)
        arena.tiles[cell] = snake::Tile::Floor;
}

void clear(Arena& arena, Cell cell) {
    remove(arena, [cell](Cell other) { return other == cell; });
    level(arena, cell);
}

Direction headingOf(Cell gap) {
    if (qAbs(gap.y) > qAbs(gap.x))
        return gap.y > 0 ? Direction::Down : Direction::Up;
    return gap.x >= 0 ? Direction::Right : Direction::Left;
}

template <typename Facing>
bool placeFacing(Arena& arena, std::vector<Facing>& markers, int most, Cell cell, Cell draggedTo) {
    const bool dragged = draggedTo != cell;
    const auto found = std::ranges::find(markers, cell, &Facing::cell);
    if (found != markers.end()) {
        found->heading = dragged ? headingOf(draggedTo - cell) : turnedRight(found->heading);
        return true;
    }
    if (std::ssize(markers) == most)
        return false;
    clear(arena, cell);
    const Cell centre{arena.tiles.width() / 2, arena.tiles.height() / 2};
    markers.push_back({cell, headingOf((dragged ? draggedTo : centre) - cell)});
    return true;
}

template <typename Facing>
bool reflectFacing(Arena& arena, std::vector<Facing>& markers, int most, Cell cell,
                   const CellMap& mirror) {
    const auto found = std::ranges::find(markers, cell, &Facing::cell);
    const Cell image = mirror(cell);
    return found == markers.end() || image == cell ||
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

Grid<Contents> contentsOf(const Arena& arena) {
    Grid<Contents> contents(arena.tiles.size());
    const auto mark = [&contents](Cell cell, Marker marker, bool isLoose = false) {
        contents[cell].marker = marker;
        contents[cell].isLoose = isLoose;
    };
    for (const Cell cell : contents.cells())
        contents[cell].ground = traitsOf(arena.tiles[cell]).code;
    for (const Portal& portal : arena.portals) {
        constexpr std::array byType{Marker::OneWay, Marker::TwoWay, Marker::RandomPortal};
        const Marker marker = table::rowOf(byType, portal.type);
        mark(portal.entry, marker, marker != Marker::RandomPortal && !portal.exit);
        if (marker == Marker::TwoWay && portal.exit)
            mark(*portal.exit, marker);
    }
    for (const Cell cell : arena.firstFruit)
        mark(cell, Marker::Fruit);
    for (const snake::Patrol patrol : arena.patrols)
        mark(patrol.cell, Marker::Patrol);
    for (const snake::Start start : arena.starts)
        mark(start.cell, Marker::Start);
    return contents;
}

bool placeStart(Arena& arena, Cell cell, Cell draggedTo) {
    return placeFacing(arena, arena.starts, snake::mostSnakes, cell, draggedTo);
}

bool placePatrol(Arena& arena, Cell cell, Cell draggedTo) {
    return placeFacing(arena, arena.patrols, snake::mostPatrols, cell, draggedTo);
}

bool placeFruit(Arena& arena, std::span<const Cell> cells) {
    const Grid<Contents> contents = contentsOf(arena);
    for (const Cell cell : cells) {
        if (contents[cell].marker != Marker::None)
            continue;
        if (!snake::addFirstFruit(arena, cell))
            return false;
        level(arena, cell);
    }
    return true;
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

bool reflect(Arena& arena, Cell cell, const CellMap& mirror) {
    const auto portal = std::ranges::find_if(
        arena.portals, [cell](const Portal& any) { return touches(any, cell); });
    if (portal != arena.portals.end() && (portal->exit || portal->type == Portal::Type::Random))
        reflectPortal(arena, *portal, mirror);
    return reflectFacing(arena, arena.starts, snake::mostSnakes, cell, mirror) &&
           reflectFacing(arena, arena.patrols, snake::mostPatrols, cell, mirror);
}

} // namespace serpentine::markers

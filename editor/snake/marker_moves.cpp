#include "editor/snake/marker_moves.h"

#include "core/snake/rules/first_fruit.h"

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
            snake::addFirstFruit(arena, *moved);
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

/// A pasted marker, with its place in the order of the arena that it came from.
template <typename T>
struct Pasted {
    std::size_t rank = 0;
    T marker;
};

/// Puts each pasted marker at its rank, or else at the end.
template <typename T>
void weaveIn(std::vector<T>& markers, const std::vector<Pasted<T>>& pasted) {
    const std::vector<T> kept = std::exchange(markers, {});
    auto next = kept.begin();
    for (const auto& [rank, marker] : pasted) {
        while (markers.size() < rank && next != kept.end())
            markers.push_back(*next++);
        markers.push_back(marker);
    }
    markers.insert(markers.end(), next, kept.end());
}

/// The order of the starts says who plays on each. So starts go back to their old ranks only in an
/// arena that lacks just them, and otherwise follow those that it has.
template <typename T>
void copyFacing(std::vector<T>& markers, const std::vector<T>& source, int most,
                const Fate& landing, const CellMap& map) {
    std::vector<Pasted<T>> pasted;
    bool hasOriginal = false;
    for (std::size_t rank = 0; rank < source.size(); ++rank) {
        const T& original = source[rank];
        if (const auto cell = landing(original.cell)) {
            hasOriginal = hasOriginal || std::ranges::count(markers, original) > 0;
            if (std::ssize(markers) + std::ssize(pasted) < most)
                pasted.push_back({rank, {*cell, map(original.heading)}});
        }
    }
    if (hasOriginal || markers.size() + pasted.size() != source.size())
        for (Pasted<T>& each : pasted)
            each.rank = static_cast<std::size_t>(most);
    weaveIn(markers, pasted);
}

/// A portal with one end in the copied area joins the other, if that still waits in its old cell.
void copyPortals(Arena& arena, const Arena& source, const Fate& landing, const Fate& staying) {
    Grid<Portal*> waiting(arena.tiles.size());
    for (Portal& portal : arena.portals)
        if (!portal.exit)
            waiting[portal.entry] = &portal;
    std::vector<Pasted<Portal>> pasted;
    const auto relinks = [&](const Portal& portal) {
        const auto entry = landing(portal.entry);
        const auto exit = landing(*portal.exit);
        if (entry.has_value() == exit.has_value())
            return false;
        const Cell other = entry ? *portal.exit : portal.entry;
        if (!waiting.contains(other) || !waiting[other] || waiting[other]->type != portal.type ||
            (entry && portal.type == Portal::Type::OneWay))
            return false;
        *std::exchange(waiting[other], nullptr) = {portal.type, entry.value_or(other),
                                                   exit.value_or(other)};
        return true;
    };
    for (std::size_t rank = 0; rank < source.portals.size(); ++rank) {
        const Portal& portal = source.portals[rank];
        auto copy = portal.exit && relinks(portal) ? std::nullopt : relocated(portal, landing);
        if (!copy)
            continue;
        // Any number of one-way portals may share an exit.
        if (portal.type == Portal::Type::OneWay && portal.exit && !copy->exit)
            copy->exit = staying(*portal.exit);
        pasted.push_back({rank, *copy});
    }
    weaveIn(arena.portals, pasted);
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
    const Size size = arena.tiles.size();
    const Fate landing = [&](Cell cell) {
        return area.contains(pointOf(cell)) ? within(size, map(cell)) : std::nullopt;
    };
    const Fate staying = [size, covered = map(area)](Cell cell) {
        return covered.contains(pointOf(cell)) ? std::nullopt : within(size, cell);
    };
    relocate(arena, staying);
    copyFacing(arena.starts, source.starts, snake::mostSnakes, landing, map);
    copyFacing(arena.patrols, source.patrols, snake::mostPatrols, landing, map);
    copyPortals(arena, source, landing, staying);
    for (const Cell cell : source.firstFruit)
        if (const auto copied = landing(cell))
            snake::addFirstFruit(arena, *copied);
}

} // namespace serpentine::markers

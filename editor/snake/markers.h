#pragma once

#include "core/snake/rules/arena.h"
#include "editor/document/cell_map.h"
#include "editor/document/contents.h"

#include <span>

/// Places what stands on an arena's tiles: starts, patrols, portals and fruit. A function that
/// returns false has left something out, because the arena can have no more of it.
namespace serpentine::markers {

Grid<Contents> contentsOf(const snake::Arena& arena);

/// Adds a start, or turns the one that is there. A drag to another cell points it that way.
bool placeStart(snake::Arena& arena, Cell cell, Cell draggedTo);
bool placePatrol(snake::Arena& arena, Cell cell, Cell draggedTo);

/// Passes over other markers, so that a stroke of fruit may cross a start.
bool placeFruit(snake::Arena& arena, std::span<const Cell> cells);

/// Places the exit of the newest unfinished portal of this type, or else begins a new portal.
void placePortal(snake::Arena& arena, Cell cell, snake::Portal::Type type);

/// Adds the mirror image of the start, patrol or finished portal in a cell.
bool reflect(snake::Arena& arena, Cell cell, const CellMap& mirror);

} // namespace serpentine::markers

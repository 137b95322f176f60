#pragma once

#include "core/snake/rules/arena.h"
#include "editor/document/cell_map.h"

#include <functional>

/// Edits to what stands on an arena's tiles: starts, patrols, portals and the first fruit.
namespace serpentine::markers {

/// Removes the markers in `doomed` cells. A portal that loses one end waits to be linked again.
void remove(snake::Arena& arena, const std::function<bool(Cell)>& doomed);

/// Moves the markers in `area`, replacing those in the target area. Portals stay linked.
void move(snake::Arena& arena, const QRect& area, const CellMap& map);

/// Copies the source's markers inside `area`, replacing the markers in the target area.
void copy(snake::Arena& arena, const snake::Arena& source, const QRect& area, const CellMap& map);

/// Adds a start, or turns the one that is there. A drag to another cell points it that way.
void placeStart(snake::Arena& arena, Cell cell, Cell draggedTo);
void placePatrol(snake::Arena& arena, Cell cell, Cell draggedTo);

void placeFruit(snake::Arena& arena, Cell cell);

/// Places the exit of the newest unfinished portal of this type, or else begins a new portal.
void placePortal(snake::Arena& arena, Cell cell, snake::Portal::Type type);

/// Adds the mirror image of the start, patrol or finished portal in a cell, if limits allow.
void reflect(snake::Arena& arena, Cell cell, const CellMap& mirror);

} // namespace serpentine::markers

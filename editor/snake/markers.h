#pragma once

#include "core/snake/rules/arena.h"
#include "editor/document/cell_map.h"

#include <functional>

/// Edits to what stands on an arena's tiles: starts, patrols, portals and the first fruit.
namespace serpentine::markers {

/// Removes those in the cells that `doomed` names. A portal that loses one end waits for another.
void remove(snake::Arena& arena, const std::function<bool(Cell)>& doomed);

/// Moves those inside `area`, replacing whatever they land among. Links stretch, and hold.
void move(snake::Arena& arena, const QRect& area, const CellMap& map);

/// Adds copies of the source's markers inside `area`, replacing whatever they land among.
void copy(snake::Arena& arena, const snake::Arena& source, const QRect& area, const CellMap& map);

/// Adds a start, or turns the one that is there. A drag to another cell points it that way.
void placeStart(snake::Arena& arena, Cell cell, Cell draggedTo);
void placePatrol(snake::Arena& arena, Cell cell, Cell draggedTo);

void placeFruit(snake::Arena& arena, Cell cell);

/// Gives the newest portal of this type that has no exit its exit, or else begins a portal.
void placePortal(snake::Arena& arena, Cell cell, snake::Portal::Type type);

/// Gives the start, the patrol or the finished portal in a cell its image, while there is room.
void reflect(snake::Arena& arena, Cell cell, const CellMap& mirror);

} // namespace serpentine::markers

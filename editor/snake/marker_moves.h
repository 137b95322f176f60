#pragma once

#include "core/snake/rules/arena.h"
#include "editor/document/cell_map.h"

#include <functional>

/// Edits to all that stands on a part of an arena: starts, patrols, portals and fruit. Each takes
/// time in proportion to the markers and the cells.
namespace serpentine::markers {

/// Removes the markers in `doomed` cells. A portal that loses one end waits to be linked again.
void remove(snake::Arena& arena, const std::function<bool(Cell)>& doomed);

/// Moves the markers in `area`, replacing those in the target area. Portals stay linked.
void move(snake::Arena& arena, const QRect& area, const CellMap& map);

/// Copies the source's markers inside `area`, replacing the markers in the target area, as far as
/// the limits allow. Markers that were cut out get their old order and their old links back.
void copy(snake::Arena& arena, const snake::Arena& source, const QRect& area, const CellMap& map);

} // namespace serpentine::markers

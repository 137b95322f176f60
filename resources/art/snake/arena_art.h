#pragma once

#include "core/snake/rules/arena.h"
#include "resources/art/board_geometry.h"
#include "resources/art/snake/item_art.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// Paints the parts of the arena that never change, where they touch `exposed`.
void paintArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                const Theme& theme, const QRectF& exposed);

/// Paints markers for what a running game draws itself: starts, patrols, shut doors and the first
/// fruit.
void paintArenaMarkers(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                       const Theme& theme);

QColor portalColour(const snake::Portal& portal, const Theme& theme);

} // namespace serpentine

#pragma once

#include "core/snake/arena.h"
#include "resources/art/board_geometry.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// Paints floor, walls and portals, as far as they touch `exposed`.
void paintArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                const Theme& theme, const QRectF& exposed);

/// Paints what a game replaces with the real thing: the starts and the first fruit.
void paintArenaMarkers(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                       const Theme& theme);

void paintItem(QPainter& painter, const QRectF& cell, snake::Item item);

QColor portalColour(const snake::Portal& portal, const Theme& theme);

} // namespace serpentine

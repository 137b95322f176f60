#pragma once

#include "resources/art/snake/arena_edges.h"
#include "resources/art/snake/lawn.h"

namespace serpentine {

/// Paints the parts of the arena that never change, in a thin frame, where they touch `exposed`.
void paintArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                const Lawn& lawn, const QRectF& exposed);
/// The same on the lawn of no scenery.
inline void paintArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                       const Theme& theme, const QRectF& exposed) {
    paintArena(painter, arena, geometry, Lawn::of(theme), exposed);
}
/// The same with light and shadow, for a game. It is too slow to be done for every frame.
void paintLitArena(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                   const Lawn& lawn, ArenaFrame frame);

/// Paints markers for what a running game draws itself: starts, patrols, shut doors and the first
/// fruit.
void paintArenaMarkers(QPainter& painter, const snake::Arena& arena, const BoardGeometry& geometry,
                       const Theme& theme, const QRectF& exposed);

} // namespace serpentine

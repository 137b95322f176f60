#pragma once

#include "core/snake/rules/arena.h"
#include "resources/art/looks.h"
#include "resources/theme/theme.h"

#include <QPainter>

namespace serpentine {

/// `fruit` is the kind of a plain fruit, a locked one or a morsel.
void paintItem(QPainter& painter, const QRectF& cell, snake::Item item, Fruit fruit = Fruit::Apple);

/// Only what is good to take glows.
void paintItemGlow(QPainter& painter, const QRectF& area, snake::Item item, Fruit fruit,
                   const Theme& theme);

// Wings go under a fruit and reach beyond its cell. `beat` runs from 0, lowered, to 1, raised.
void paintWings(QPainter& painter, const QRectF& cell, qreal beat);
/// Each pair of Warp fruit has its own colour and number of arcs.
void paintWarpRing(QPainter& painter, const QRectF& cell, int pair);

} // namespace serpentine

#pragma once

#include "app/game/stage/contender.h"
#include "resources/theme/theme.h"

class QPainter;

namespace serpentine {

/// Paints a side's card for the panel: its face, points, moves and booster.
void paintContender(QPainter& painter, const QRectF& area, const Contender& side,
                    const Theme& theme);
/// The place on that card to which the pieces that charge the booster fly.
QRectF chargePlaceOn(const QRectF& card, const Contender& side);
/// Paints the sides next to each other, with `share` of their points, for the result.
void paintContenders(QPainter& painter, const QRectF& area, const QList<Contender>& sides,
                     qreal share, const Theme& theme);

} // namespace serpentine
